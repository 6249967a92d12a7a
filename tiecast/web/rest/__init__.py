"""The REST interface, under /api."""

from fastapi import FastAPI, Security
from fastapi.security import HTTPBearer

from tiecast.web.rest import network, operations, scholars, search
from tiecast.web.rest.shapes import failing


def attach(app: FastAPI, needs_token: bool) -> None:
    failures = failing(400, 404, 413, 414, 422, 503, *[401] * needs_token)
    declared = [Security(HTTPBearer(auto_error=False))] if needs_token else []  # for OpenAPI; the guard checks it
    for part in (scholars, search, network, operations):
        app.include_router(part.router, prefix="/api", responses=failures, dependencies=declared)
    app.add_api_route("/api/health", operations.health, responses=failing(503), tags=["operations"])
    app.add_api_route("/health", operations.health, methods=["GET", "HEAD"], include_in_schema=False)
