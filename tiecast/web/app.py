"""Puts the site together: the guard, the REST interface and the pages."""

from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from tiecast.api import Tiecast
from tiecast.web import access, failures, guard, pages, rest, upkeep


def create_app(network: Tiecast, token: str | None = None) -> FastAPI:
    """Without a token, it answers only requests that are addressed to this machine's loopback."""
    network.answer_promptly()
    app = FastAPI(
        title="Tiecast",
        summary="Tells each scholar whom to work with next, and why.",
        version=version("tiecast"),
        openapi_url="/api/openapi.json",
        docs_url=None,  # both of FastAPI's viewers load from another host
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        lifespan=lambda _: upkeep.kept(network),
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.network = network
    key = access.Key(token) if token else None
    rest.attach(app, needs_token=bool(key))
    access.attach(app, key)
    pages.attach(app)
    failures.attach(app)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=guard.LONGEST_BODY)
    app.add_middleware(guard.Guard, key=key)
    return app
