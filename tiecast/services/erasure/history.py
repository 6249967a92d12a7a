"""Takes an erased person out of what is stored about past loads and runs, and out of the saved queries."""

import re
from collections.abc import Collection, Iterable

import msgspec

from tiecast.cypher.graph import Row, Transaction
from tiecast.loaders.openalex_service import Query
from tiecast.loaders.sources import Source
from tiecast.services.erasure.redacting import REDACTED, matcher


def clear(tx: Transaction, texts: Iterable[str], orcids: Collection[str]) -> None:
    """A message is about them if it has all the words of one of these `texts`."""
    eraser, found = _Eraser(texts, orcids), tx.run("erase/history")[0]
    runs = [new for old in found["runs"] if (new := eraser.run(old)) != old]
    sources = [new for old in found["sources"] if (new := eraser.source(old)) != old]
    tx.run("erase/rewrite_history", runs=runs, sources=sources)
    for old in found["sources"]:
        others = [orcid for orcid in old["authors"] or () if orcid not in orcids]
        if len(others) < len(old["authors"] or ()) and (others or old["institutions"]):
            name = Query(tuple(old["institutions"]), tuple(others)).name
            id = Source(name, name, "openalex", iter(())).id
            tx.run(
                "load/fetched", id=id, name=name, day=old["fetched"], institutions=old["institutions"], authors=others
            )


class _Eraser:
    def __init__(self, texts: Iterable[str], orcids: Collection[str]) -> None:
        self._names_them, self._orcids = matcher(texts), orcids

    def run(self, run: Row) -> Row:
        return run | {
            "error": run["error"] and self._message(run["error"]),
            "problems": run["problems"] and list(map(self._message, run["problems"])),
            "loads": run["loads"] and list(map(self._load, run["loads"])),
        }

    def source(self, source: Row) -> Row:
        """A query that names them is never fetched again. What it brought stays, under a name of its own."""
        changes: Row = {"notes": source["notes"] and list(map(self._message, source["notes"]))}
        if source["name"].startswith("openalex ") and any(orcid in source["name"] for orcid in self._orcids):
            changes["name"] = self._without_orcids(source["name"], f"erased-{source['id'][:6]}")
            changes |= dict.fromkeys(("fetched", "institutions", "authors"))
        return source | changes

    def _load(self, text: str) -> str:
        load = msgspec.json.decode(self._without_orcids(text))
        load["read_as"] = [REDACTED if self._names_them(note) else note for note in load["read_as"]]
        return msgspec.json.encode(load).decode()

    def _message(self, message: str) -> str:
        """The file and the row stay."""
        *place, cause = re.split(r", column |: ", message := self._without_orcids(message), maxsplit=1)
        return ": ".join([*place, REDACTED]) if self._names_them(cause) else message

    def _without_orcids(self, text: str, instead: str = REDACTED) -> str:
        for orcid in self._orcids:
            text = text.replace(orcid, instead)
        return text
