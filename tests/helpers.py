"""Small networks, and views of the stored graph, for the tests."""

import pandas as pd
import pytest

from tiecast.api import ReadOptions
from tiecast.engine import network
from tiecast.engine.snapshot import Snapshot
from tiecast.loaders.sources import sources

LIST_QUERY = """MATCH (:Scholar {id: $id})-[s:SUGGESTED]->(other:Scholar)
RETURN other.id AS id, other.name AS name, s.score AS score, s.reason AS reason
ORDER BY s.rank LIMIT 10"""


def papers(*rows):
    """Each row is the authors' ids with spaces between, a year, and optionally a title and a venue."""
    table = [
        (f"p{number}", rest[0] if rest else "On it", [one.upper() for one in ids.split()], ids.split(), year, *rest[1:])
        for number, (ids, year, *rest) in enumerate(rows)
    ]
    return pd.DataFrame(
        table, columns=["id", "title", "authors", "author_ids", "year", "venue"][: max(map(len, table))]
    )


def links(*pairs):
    return pd.DataFrame([pair.split() for pair in pairs], columns=["source", "target"])


def snapshot(graph, *arguments, **values):
    return Snapshot(network.read(graph), *arguments, **values)


def numbers(shot):
    return {id: number for number, id in enumerate(shot.network.people.id)}


def lists(cypher):
    found = {}
    query = "MATCH (a)-[s:SUGGESTED]->(b) RETURN a.id, b.id, s.rank, s.score, s.reason ORDER BY a.id, s.rank"
    for source, *item in cypher(query):
        found.setdefault(source, []).append(tuple(item))
    return found


def ties(cypher):
    return sorted(cypher("MATCH (a)-[t:TIE]->(b) RETURN a.id, b.id, t.times, t.undated"))


def contents(cypher):
    """All of users' data, without what depends on the order or the place of loading."""

    def plain(properties):
        return sorted((name, repr(value)) for name, value in properties.items() if name not in _INCIDENTAL)

    nodes = cypher("MATCH (n:Scholar|Paper|TiecastItem|TiecastTag) RETURN labels(n), properties(n)")
    edges = cypher("MATCH (a)-[r]->(b) RETURN a.id, type(r), b.id, properties(r)")
    return sorted((*row[:-1], plain(row[-1])) for row in nodes), sorted((*row[:-1], plain(row[-1])) for row in edges)


_INCIDENTAL = {"serial", "sources", "versions", "counts", "run", "since", "named", "suggested", "merged_serials"}
_INCIDENTAL |= {"withdrawn"}


def entries(data, **options):
    """A file's format, and its records, skips and bad records in the file's order. It needs no database."""
    [source] = sources([data], ReadOptions(**options), None)
    return source.format, [entry.record for entry in source.entries]


def text_reader(expected):
    """A fixture that saves a text, checks that it is recognised as this format, and gives its records."""

    @pytest.fixture
    def fixture(file):
        def read(text, encoding="utf-8"):
            format, records = entries(file(text.encode(encoding), "export"))
            assert format == expected
            return records

        return read

    return fixture
