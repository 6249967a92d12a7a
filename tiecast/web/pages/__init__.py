"""The pages: rendered on the server, with one style sheet and one small script."""

from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles

from tiecast.web.pages import finding, overviews, scholars
from tiecast.web.pages.rendering import render

__all__ = ["attach", "error", "sign_in"]


def attach(app: FastAPI) -> None:
    """The pages ask `app.state.network`."""
    for part in (finding, scholars, overviews):
        app.include_router(part.router, include_in_schema=False)
    app.mount("/static", StaticFiles(packages=[(__name__, "static")]))


def error(request: Request, status: int, message: str) -> Response:
    return render(request, "error", status, phrase=HTTPStatus(status).phrase, message=message)


def sign_in(request: Request, next: str, failed: bool) -> Response:
    return render(request, "sign_in", HTTPStatus.UNAUTHORIZED, next=next, failed=failed)
