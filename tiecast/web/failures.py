"""Turns what went wrong into an answer: JSON for apps, and a page for people."""

import json
import logging
from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import Scope

from tiecast.api import NotFound, TiecastError, Unavailable, UsageError
from tiecast.web import pages

log = logging.getLogger(__name__)


def attach(app: FastAPI) -> None:
    for kind in (TiecastError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _answer)


def is_rest(scope: Scope) -> bool:
    return scope["path"] in ("/api", "/health") or scope["path"].startswith("/api/")


def failure(request: Request, status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    message = message.encode(errors="replace").decode()
    if is_rest(request.scope):
        response = Response(json.dumps({"detail": message}), status, media_type="application/json")
    else:
        response = pages.error(request, status, message)
    response.headers.update(headers or {})
    return response


async def _answer(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            return failure(request, error.status_code, error.detail, error.headers)
        case RequestValidationError():
            faults = (f"{'.'.join(map(str, one['loc'])):.100}: {one['msg']}." for one in error.errors()[:5])
            return failure(request, 422, " ".join(faults))
        case NotFound():
            return failure(request, 404, str(error))
        case UsageError() | ClientDisconnect():
            return failure(request, 400, str(error))
    if not isinstance(error, Unavailable):
        log.warning("%s", error)
    # The cause names the server, and may quote stored values, so only the log has it.
    return failure(request, 503, "The database cannot be used just now. Try again shortly.", {"Retry-After": "5"})
