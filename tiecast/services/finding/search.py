"""People by name and papers by keyword, as one types."""

import msgspec

from tiecast.core.results.finding import MOST_HITS, Page, PaperCard, PersonHit
from tiecast.core.text import tidy
from tiecast.cypher.graph import Graph, Row
from tiecast.services.finding import lucene, names, profiles
from tiecast.services.people import identified

_TOPICS = 4
_LATEST = 30


def people(graph: Graph, text: str, limit: int, offset: int) -> Page[PersonHit]:
    name = tidy(text)
    found = graph.columns("search/names", query=names.candidates(name), most=MOST_HITS)
    ranked = sorted(
        (-fit, -papers, id)
        for id, stored, papers in zip(found["id"], found["name"], found["papers"], strict=True)
        if (fit := names.fit(name, stored))
    )
    exact = visible(graph, identified(graph, text))
    ids = list(dict.fromkeys([*(row["id"] for row in exact), *(id for *_, id in ranked)]))[:MOST_HITS]
    shown = ids[offset : offset + limit]
    rows = sorted(
        graph.read("search/people", ids=shown, latest=_LATEST), key=lambda row: shown.index(row["person"]["id"])
    )
    return Page(msgspec.convert(profiles.with_topics(rows, _TOPICS), list[PersonHit]), len(ids), offset)


def papers(graph: Graph, text: str, limit: int, offset: int) -> Page[PaperCard]:
    words, ids = lucene.keywords(text), profiles.paper_ids(text)
    as_id = lucene.quoted(ids[-1].removeprefix("doi:"))
    found = graph.columns(
        "search/papers",
        ids=ids,
        as_id=f"doi:{as_id} source_ids:{as_id}",
        in_titles=lucene.all_begun(words),
        in_texts=lucene.all_stems(words),
        most=MOST_HITS,
        authors=profiles.AUTHORS,
        limit=limit,
        offset=offset,
    )
    return Page(msgspec.convert(found["items"], list[PaperCard]), found["total"], offset)


def visible(graph: Graph, rows: list[Row]) -> list[Row]:
    return rows and graph.read("search/visible", ids=[row["id"] for row in rows])
