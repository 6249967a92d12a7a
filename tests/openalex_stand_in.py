"""A local stand-in for OpenAlex's API, built from its documentation, and fictional works for it to serve.

with StandIn([work(1), work(2)]) as service:
    ...  # pass service.url, and KEY or PAID_KEY
"""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

KEY, PAID_KEY = "free-secret", "paid-secret"
ROR = "0zzzzzz11"


def orcid(person):
    return f"0000-0000-0000-{person:04}"


def authorship(person, ror=ROR, name=None):
    name = name or f"Ann Tester{person}"
    return {
        "author": {
            "id": f"https://openalex.org/A{person}",
            "display_name": name,
            "orcid": f"https://orcid.org/{orcid(person)}",
        },
        "raw_author_name": name,
        "institutions": [{"display_name": "Nowhere College", "ror": f"https://ror.org/{ror}"}],
    }


def work(number, people=(1, 2), ror=ROR, published="2024-01-01", **fields):
    return {
        "id": f"https://openalex.org/W{number}",
        "title": f"Moon cheese, part {number}",
        "type": "article",
        "publication_date": published,
        "updated_date": published,
        "authorships": [authorship(person, ror) for person in people],
        **fields,
    }


class Answer(NamedTuple):
    status: int
    body: dict | bytes = b""
    headers: dict | None = None


class Request(NamedTuple):
    path: str
    parameters: dict
    key: str | None


_FILTERS = {
    "authorships.institutions.ror": lambda work, value: any(
        place["ror"].endswith(value) for one in work["authorships"] for place in one["institutions"]
    ),
    "authorships.author.orcid": lambda work, value: any(
        (one["author"].get("orcid") or "").endswith(value) for one in work["authorships"]
    ),
    "from_publication_date": lambda work, value: work["publication_date"] >= value,
    "from_updated_date": lambda work, value: work["updated_date"] >= value,
}


class StandIn(ThreadingHTTPServer):
    """`script` holds answers to give first, where None is the usual one. `requests` holds all that was asked."""

    def __init__(self, works=(), script=()):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.works, self.script, self.requests = list(works), list(script), []
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def answer(self, request):
        self.requests.append(request)
        if self.script and (scripted := self.script.pop(0)):
            return scripted
        if request.key not in (None, KEY, PAID_KEY):
            return Answer(401, {"error": "Invalid API key", "message": f"{request.key} is unknown"})
        if request.path == "/works":
            return self._list(request.parameters, request.key)
        found = [one for one in self.works if one["id"] == f"https://openalex.org{request.path.removeprefix('/works')}"]
        return Answer(200, _selected(found[0], request.parameters)) if found else Answer(404, {"error": "Not found"})

    def _list(self, asked, key):
        filters = [part.split(":", 1) for part in asked.get("filter", "").split(",") if part]
        size, cursor = int(asked.get("per_page", 25)), asked.get("cursor")
        start = int(cursor.replace("*", "0")) if cursor else (int(asked.get("page", 1)) - 1) * size
        if size > 100 or any(name not in _FILTERS for name, _ in filters) or (not cursor and start + size > 10_000):
            return Answer(400, {"error": "Invalid query"})
        if cursor and start and not key:
            return Answer(403, {"error": "Cursors need a key"})
        if key != PAID_KEY and "from_updated_date" in dict(filters):
            return Answer(429, {"error": "Plan upgrade required"})
        found = [
            one
            for one in self.works
            if all(any(_FILTERS[name](one, value) for value in values.split("|")) for name, values in filters)
        ]
        page = [
            _selected({**one, "authorships": listed[:100], "is_authors_truncated": len(listed) > 100}, asked)
            for one in found[start : start + size]
            for listed in [one["authorships"]]
        ]
        meta = {"count": len(found), "next_cursor": str(start + size) if cursor and page else None}
        return Answer(200, {"meta": meta, "results": page})


def _selected(work, asked):
    return {name: work.get(name) for name in asked["select"].split(",")} if "select" in asked else work


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        parameters = dict(parse_qsl(url.query))
        key = self.headers.get("Authorization", "").removeprefix("Bearer ") or parameters.get("api_key")
        status, body, headers = self.server.answer(Request(url.path, parameters, key))
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(data), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass
