"""The table of suggestions, in each kind of file."""

import pandas as pd
import pytest
from helpers import links

from tiecast.cypher.graph import Graph
from tiecast.cypher.schema import DROPPED
from tiecast.services.exports import tables

ROWS = f"""MATCH (a:!TiecastHidden)-[s:SUGGESTED WHERE s.rank < {DROPPED}]->(b:!TiecastHidden)
RETURN a.id, a.name, b.id, b.name, s.rank, s.score, s.reason ORDER BY a.id, s.rank"""


def rows(table):
    return list(table.itertuples(index=False, name=None))


@pytest.fixture
def scored(network, monkeypatch):
    monkeypatch.setattr(tables, "_PAGE", 2)
    names = pd.DataFrame({"id": ["a", "e", "王"], "name": ["Ann Wren", "Zoë Kite", "王伟"]})
    network.run(links("a b", "b c", "b d", "c d", "d e", "b 王", "0 1", "x y"), names, method="adamic-adar")
    return network


def test_each_file_holds_the_stored_lists_in_order(scored, cypher, tmp_path):
    cypher("MATCH (s:Scholar {id: 'c'}) SET s:TiecastHidden")
    cypher("MATCH (:Scholar {id: 'a'})-[s:SUGGESTED]->(:Scholar {id: 'd'}) SET s.rank = $rank", rank=DROPPED)
    stored = cypher(ROWS)
    assert {"Ann Wren", "Zoë Kite", "王伟"} < {row[3] for row in stored}
    for suffix, read in {"parquet": pd.read_parquet, "csv": pd.read_csv, "xlsx": pd.read_excel}.items():
        assert scored.export("suggestions", path := tmp_path / f"lists.{suffix}") == len(stored)
        assert rows(read(path)) == [pytest.approx(row) for row in stored]


def test_a_node_that_became_someone_else_meanwhile_gets_their_name(scored, cypher, tmp_path, monkeypatch):
    """As when Neo4j gives a deleted scholar's number to a new one."""

    def columns(graph, name, usual=Graph.columns, **values):
        found = usual(graph, name, **values)
        if "Ann Wren" in found.get("names", ()):
            cypher(
                "MATCH (s:Scholar {id: 'a'}), (t:Tiecast {id: 'network'}) SET s.id = '', s.name = 'New One' "
                "SET s.serial = t.next_serial SET t.next_serial = t.next_serial + 1"
            )
        return found

    monkeypatch.setattr(Graph, "columns", columns)
    scored.export("suggestions", path := tmp_path / "lists.parquet")
    last = [row for row in rows(pd.read_parquet(path)) if row[0] == "王"]
    assert last == [row for row in cypher(ROWS) if row[0] == "王"]
    assert "New One" in [row[3] for row in last]


def test_an_empty_network_gives_the_headings(network, tmp_path):
    for table, columns in tables.TABLES.items():
        assert network.export(table, path := tmp_path / f"{table}.parquet") == 0
        assert list(pd.read_parquet(path)) == list(columns)
