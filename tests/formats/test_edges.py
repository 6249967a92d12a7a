"""Edge lists and networkx graphs."""

import networkx as nx
import numpy as np
import pytest
from helpers import entries

from tiecast.core.errors import InputError
from tiecast.core.records import Interaction, Link, Scholar
from tiecast.loaders.reading import Bad
from tiecast.loaders.tables.shapes import NEGATIVE

PLAIN = [Link("1", "2"), Link("2", "3")]
TIMED = [Link("1", "2", 2010.0), Link("2", "3", 2011.0)]


@pytest.mark.parametrize(
    ("text", "records"),
    [
        ("# An imaginary graph\n# FromNodeId\tToNodeId\n1\t2\n3\t2\n", PLAIN),
        ("1 2\n\n# more\n2   3", PLAIN),
        ("1,2,0.5\r\n2,3,7", PLAIN),
        ("1 2 1262304000\n2 3 1293840000", TIMED),
        ("1 2 2010\n2 3 2011", TIMED),
        ("1,2,4,1262304000.0\n2,3,1,1293840000.0", TIMED),
        ("% sym positive\n% 2 3 3\n1 2\t1\t1262304000\n2 3\t5\t1.29384e+09", TIMED),
        ("% sym positive\n1 2 1262304000\n2 3 5", PLAIN),
        ("% sym unweighted\n1 2 1 0\n2 3 1 -315619200", [Link("1", "2"), Link("2", "3", 1960.0)]),
        ("% asym signed\n1 2 +1\n2 3 -1", [Link("1", "2"), NEGATIVE]),
        ("Ann Lee\tBo Ray\nBo Ray\tCy Fox", [Link("Ann Lee", "Bo Ray"), Link("Bo Ray", "Cy Fox")]),
        ("% bip positive\n1 1 3 1262304000", [Interaction("1", "edge", item="1", time=2010.0, count=3.0)]),
    ],
)
def test_an_edge_list_is_read_as_published(file, text, records):
    assert entries(file(text, "out.fiction")) == ("edges", records)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("left,right\n1,2\n2,3", "'left right' may be a header or an edge"),
        ("left,right\nann,bo\nbo,cy", "'left right' may be a header or an edge"),
        ("1,Ann\n2,Bo", "not the header of a table"),
        ("ann,jazz\nann,folk", "not the header of a table"),
    ],
)
def test_two_unknown_columns_are_not_guessed(file, text, message):
    with pytest.raises(InputError, match=message):
        entries(file(text))


def test_options_say_what_the_edges_are(file):
    assert entries(file("ann,bo\nann,cy"), table="links")[1] == [Link("ann", "bo"), Link("ann", "cy")]
    assert entries(file("2 1"), constants={"kind": "message"})[1] == [Interaction("2", "message", "1")]
    with pytest.raises(InputError, match="bipartite"):
        entries(file("% bip unweighted\n1 1"), table="links")


def test_a_line_that_is_no_edge_is_bad(file):
    *good, bad = entries(file("1 2\n2 3\n4"))[1]
    assert good == PLAIN
    assert isinstance(bad, Bad)
    assert (bad.error.row, bad.text) == (3, "4")


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])
def test_a_graph_is_scholars_and_links(kind):
    graph = kind()
    graph.add_node("007", name="Zoë Wren", institution="Elm University", position=(0, 1))
    graph.add_node("alone")
    graph.add_edge(np.int64(8), "007", time=np.int64(2010), weight=2)
    people = [Scholar("007", "Zoë Wren", "Elm University"), Scholar("alone", "alone"), Scholar("8", "8")]
    assert entries(graph) == ("networkx", [*people, Link("007", "8", 2010.0)])


def test_a_graphs_attributes_can_be_mapped():
    graph = nx.Graph([(1, 2, {"met": 2010})])
    graph.nodes[1]["called"] = "Zoë Wren"
    found = entries(graph, columns={"name": "called", "time": "met"})[1]
    assert found == [Scholar("1", "Zoë Wren"), Scholar("2", "2"), TIMED[0]]
