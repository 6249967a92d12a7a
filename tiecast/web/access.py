"""The access token. Apps send it with each request; a browser sends it once, and gets a cookie."""

import hashlib
import hmac
import re
import time
from typing import Annotated

from fastapi import FastAPI, Form, Request, Response
from fastapi.responses import RedirectResponse

from tiecast.web import pages

SIGNED_IN_SECONDS = 7 * 24 * 3600
CHALLENGE = {"WWW-Authenticate": "Bearer"}


class Key:
    def __init__(self, token: str) -> None:
        self._digest = _digest(token)

    def fits(self, token: str) -> bool:
        return hmac.compare_digest(_digest(token), self._digest)

    def admits(self, request: Request) -> bool:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return self.fits(token.strip())
        cookie = request.cookies.get(_cookie_name(request), "")
        if not (found := re.fullmatch(r"([0-9]{1,12})\.[0-9a-f]+", cookie)):
            return False
        return hmac.compare_digest(cookie, self.ticket(int(found[1]))) and time.time() < int(found[1])

    def ticket(self, until: int) -> str:
        """A cookie's value. It does not give the token away, and a new token ends it."""
        return f"{until}.{hmac.new(self._digest, b'%d' % until, 'sha256').hexdigest()}"


def attach(app: FastAPI, key: Key | None) -> None:
    @app.get("/login", include_in_schema=False)
    async def form(request: Request, next: str = "/") -> Response:
        return asked(request, next) if key else RedirectResponse(_local(next), 303)

    @app.post("/login", include_in_schema=False)
    async def login(
        request: Request, token: Annotated[str, Form()] = "", next: Annotated[str, Form()] = "/"
    ) -> Response:
        if key and not key.fits(token.strip()):
            return asked(request, next, failed=True)
        response = RedirectResponse(_local(next), 303)
        if key:
            response.set_cookie(
                _cookie_name(request),
                key.ticket(int(time.time()) + SIGNED_IN_SECONDS),
                max_age=SIGNED_IN_SECONDS,
                secure=request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith("https:"),
                httponly=True,
                samesite="lax",  # so that a link in a mail works. The guard refuses all else from other sites
            )
        return response


def asked(request: Request, next: str, failed: bool = False) -> Response:
    """The sign-in form, in place of a page."""
    response = pages.sign_in(request, _local(next), failed)
    response.headers.update(CHALLENGE)
    return response


def _local(address: str) -> str:
    """Browsers read `//host` and `/\\host` as another site, and skip tabs and line breaks."""
    return address if re.fullmatch(r"/(?!/)[!-\[\]-~]*", address) else "/"


def _cookie_name(request: Request) -> str:
    """A browser shares cookies among a host's ports, and each port may serve another network."""
    return f"tiecast_{request.scope['server'][1]}"


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()
