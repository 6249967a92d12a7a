"""The templates, and what they and the routes share."""

import re
from datetime import datetime
from typing import Annotated, Any
from urllib.parse import quote, urlencode

import jinja2
from fastapi import Depends, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup, escape

from tiecast.api import Tiecast, finding
from tiecast.web.parameters import network_of


async def _network(request: Request) -> Tiecast:
    """FastAPI would give a plain function a thread of its own."""
    return network_of(request)


Network = Annotated[Tiecast, Depends(_network)]

_PASSING = "fragment", "dismissed", "accepted"
"""What a link to the next page of a list leaves out of the query."""


def address(id: str, under: str = "scholars") -> str:
    """A browser would resolve an id such as `..`, and no route matches a line break, so those go in the query."""
    if id.strip(".") and id.isprintable():
        return f"/{under}/{quote(id, safe=':')}"
    return f"/{under}/?{urlencode({'id': id})}"


def render(request: Request, name: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    """With `fragment` in the query, only the template's block of that name."""
    template = _TEMPLATES.get_template(f"{name}.html")
    kept = {key: value for key, value in request.query_params.items() if key not in _PASSING}
    values |= {"ui": _PARTS, "path": request.url.path, "query": kept, "status": status}
    if "fragment" in request.query_params and (block := template.blocks.get("fragment")):
        return HTMLResponse("".join(block(template.new_context(values))), status)
    return HTMLResponse(template.render(values), status)


def _counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def _coded(message: str) -> Markup:
    """A message has its commands between backticks."""
    return Markup(re.sub(r"`(tiecast [^`]*)`", r"<code>\1</code>", str(escape(message))))


def _percent(share: float) -> str:
    return "under 0.1 %" if share < 0.001 else f"{100 * share:.{int(share < 0.0995)}f} %"


_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("tiecast.web.pages"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals["limits"] = finding
_TEMPLATES.filters.update(
    address=address,
    coded=_coded,
    counted=_counted,
    percent=_percent,
    number="{:,}".format,
    moment=lambda text, form="%Y-%m-%d %H:%M": datetime.fromisoformat(text).strftime(form),
)
_PARTS = _TEMPLATES.get_template("parts.html").module
