"""What every request passes first: limits, other sites, and the token. It is plain ASGI, for speed."""

import re

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tiecast.web import access
from tiecast.web.failures import failure, is_rest

LONGEST_ADDRESS, LONGEST_BODY = 2**14, 2**19

_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        b"frame-ancestors 'none'",
    ),
    (b"x-frame-options", b"DENY"),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_STATIC = [*_HEADERS, (b"cache-control", b"no-cache")]
_UNCACHED = [*_HEADERS, (b"cache-control", b"no-store")]  # someone may be hidden a moment later
_LOOPBACK = re.compile(r"(localhost|127(\.[0-9]{1,3}){3}|\[::1\])(:[0-9]{1,5})?", re.I)
_OPEN = ("/health", "/api/health", "/login")


class Guard:
    def __init__(self, app: ASGIApp, key: access.Key | None) -> None:
        self._app, self._key = app, key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *(_STATIC if _is_static(scope) else _UNCACHED)]
            await send(message)

        if is_rest(scope):
            scope["path"] = scope["raw_path"].decode("latin-1")  # so that routes tell an id's %2F from their own slash
        await (self._refusal(Request(scope)) or self._app)(scope, receive, marked)

    def _refusal(self, request: Request) -> Response | None:
        scope, headers = request.scope, request.headers
        # Another site can point its own name at this machine. Where there is a token, that gains it nothing.
        if not (self._key or _LOOPBACK.fullmatch(headers.get("host", ""))):
            return PlainTextResponse("Without TIECAST_TOKEN, this site answers only as localhost or 127.0.0.1.", 400)
        if len(scope["raw_path"]) + len(scope["query_string"]) > LONGEST_ADDRESS:
            return failure(request, 414, f"The address is longer than the limit of {LONGEST_ADDRESS:,} bytes.")
        if (length := headers.get("content-length", "")).isdecimal() and float(length) > LONGEST_BODY:
            return failure(request, 413, f"The request is larger than the limit of {LONGEST_BODY:,} bytes.")
        if _is_foreign(request):
            return failure(request, 403, "Another site may not use this one.")
        if not self._key or scope["path"] in _OPEN or _is_static(scope) or self._key.admits(request):
            return None
        if is_rest(scope):
            return failure(request, 401, "Send the access token as `Authorization: Bearer TOKEN`.", access.CHALLENGE)
        wanted = b"?".join(filter(None, (scope["raw_path"], scope["query_string"]))).decode("latin-1")
        return access.asked(request, wanted if request.method == "GET" else "/")


def _is_static(scope: Scope) -> bool:
    return bool(scope["path"].startswith("/static/"))


def _is_foreign(request: Request) -> bool:
    """Whether a page of another origin, such as another port, made the request. A plain link from there is fine."""
    get = request.headers.get
    if (site := get("sec-fetch-site")) == "same-origin":
        return False
    if site not in (None, "none"):
        return (request.method, get("sec-fetch-mode"), get("sec-fetch-dest")) != ("GET", "navigate", "document")
    # Browsers say `Sec-Fetch-Site` only to loopback and over HTTPS.
    return (origin := get("origin")) is not None and origin.partition("://")[2].lower() != get("host", "?").lower()
