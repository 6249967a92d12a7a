"""Dismissing, accepting and hiding take effect at once, and outlast loads and runs."""

import re
from pathlib import Path

import pandas as pd
import pytest
from helpers import links, lists, papers

from tiecast.api import TiecastError
from tiecast.cypher.graph import query
from tiecast.identity import people
from tiecast.identity.hiding import WITHDRAWN
from tiecast.scheduler.write_back import Writer

STAR = papers(*[(f"hub {one}", 2020) for one in "abcde"], ("a x", 2021), ("x b", 2021))
BY_TIES = {"method": "adamic-adar", "top": 3}


def targets(cypher, who):
    return [item[0] for item in lists(cypher).get(who, [])]


def assert_ranks_have_no_gaps(cypher):
    for items in lists(cypher).values():
        assert [item[1] for item in items] == list(range(1, len(items) + 1))


def test_a_dismissal_is_at_once_one_way_and_for_good(network, cypher, cli):
    network.run(STAR, **BY_TIES)
    assert targets(cypher, "a") == ["b", "c", "d"]
    cli("dismiss", "a", "b")
    assert targets(cypher, "a") == ["c", "d"]
    assert_ranks_have_no_gaps(cypher)
    network.run(STAR, **BY_TIES)
    assert targets(cypher, "a") == ["c", "d", "e"]
    assert targets(cypher, "b")[0] == "a"


def test_apps_give_feedback_with_the_documented_statement(network, cypher):
    page = (Path(__file__).parents[1] / "docs/wishes.md").read_text("utf-8")
    statement = re.search(r"```cypher\n(.*?)```", page, re.DOTALL)[1]
    assert statement == query("wishes/feedback")
    network.run(STAR, **BY_TIES)
    cypher(statement, id="a", other="b", kind="accept")
    cypher(statement, id="a", other="c", kind="dismiss")
    network.score(**BY_TIES)
    assert [(one.id, one.accepted) for one in network.suggest("a").items] == [("b", True), ("d", False), ("e", False)]


def test_a_hidden_person_is_in_no_list_and_no_reason(network, cypher):
    network.run(STAR, **BY_TIES)
    network.hide("hub")
    assert {item[3] for item in lists(cypher)["c"]} == {WITHDRAWN}
    for ranked in (BY_TIES, {}, {"method": "walk"}):
        network.run(STAR, **ranked)
        assert "hub" not in repr(lists(cypher)).lower()
    assert lists(cypher)["c"][0][3] == "1 co-author in common."
    assert_ranks_have_no_gaps(cypher)
    network.hide("hub", undo=True)
    network.score(**BY_TIES)
    assert targets(cypher, "hub") == ["x"]


def test_wishes_during_a_run_are_not_overruled(network, cypher, monkeypatch):
    network.load(STAR)
    write = Writer.write

    def after_wishes(writer, block):
        network.dismiss("a", "b")
        network.hide("hub")
        network.hide("e")
        write(writer, block)

    monkeypatch.setattr(Writer, "write", after_wishes)
    network.score(**BY_TIES)
    assert targets(cypher, "a") == ["c", "d"]
    assert not re.search(r"'e'|hub", repr(lists(cypher)).lower())
    assert_ranks_have_no_gaps(cypher)


def test_wishes_follow_a_merge(network, cypher):
    network.run(STAR, links("a2 hub", "h2 y", "h2 z"), **BY_TIES)
    network.dismiss("a2", "b")
    network.hide("h2")
    network.merge("a", "a2")
    network.merge("hub", "h2")
    assert "b" not in targets(cypher, "a")
    assert "hub" not in repr(lists(cypher)).lower()
    network.score(**BY_TIES)
    assert "b" not in targets(cypher, "a")
    assert "hub" not in repr(lists(cypher)).lower()


def test_hiding_after_a_merge_withdraws_the_former_name(network, cypher):
    network.run(STAR, links("old y", "old z"), **BY_TIES)
    network.merge("hub", "old")
    network.hide("hub")
    assert lists(cypher)["y"][0][3] == WITHDRAWN


def test_an_edge_keeps_the_time_when_it_was_first_suggested(network):
    network.run(STAR, **BY_TIES)
    first = {one.id: one.since for one in network.suggest("a").items}
    assert network.score(method="adamic-adar", top=4).new == 5
    later = {one.id: one.since for one in network.suggest("a").items}
    assert later.pop("e") > first["b"]
    assert later == first


def test_nobody_dismisses_themselves(network):
    network.load(STAR)
    with pytest.raises(TiecastError, match="same person"):
        network.dismiss("a", "A")


def test_wishes_follow_a_split(network, cypher):
    network.load(STAR)
    network.dismiss("c", "a")
    other = network.split("a", "p0").id
    network.hide("x")
    hidden = network.split("x", "p6").id
    network.score(method="adamic-adar")
    assert targets(cypher, "c") == ["b", "d", "e"]
    assert other in targets(cypher, "d")
    assert hidden not in repr(lists(cypher))


def named(*rows):
    """Papers without ids for their authors, unless a row has them after its authors."""
    table = [(f"p{number}", f"Study {number}", *row) for number, row in enumerate(rows)]
    return pd.DataFrame(table, columns=["id", "title", "authors", "author_ids"][: max(map(len, table))])


def wishes(cypher):
    """For each paper's first author: the id, whether they are hidden, and who dismissed them or was dismissed."""
    return cypher(
        """MATCH (s)-[:WROTE {position: 1}]->(p)
        RETURN s.id, s:TiecastHidden, [(s)-[:FEEDBACK {kind: 'dismiss'}]->(b) | b.id],
               [(a)-[:FEEDBACK {kind: 'dismiss'}]->(s) | a.id]
        ORDER BY p.id"""
    )


def wish(network, who):
    network.load(links("x y"), source="links")
    network.dismiss(who, "x")
    network.dismiss("y", who)
    network.hide(who)


@pytest.mark.parametrize("wishing", [0, 1])
def test_wishes_follow_when_a_load_joins_two_scholars(network, cypher, wishing):
    rows = ("Zoe Wren; Puce Hoopoe; Teal Godwit",), ("Zack Wren; Puce Hoopoe; Teal Godwit",)
    network.load(named(*rows))
    before = [row[0] for row in wishes(cypher)]
    assert len(set(before)) == 2
    wish(network, before[wishing])
    network.load(named(rows[0], ("Z. Wren; Puce Hoopoe; Teal Godwit",)))
    one, other = wishes(cypher)
    assert one == other and one[1:] == (True, ["x"], ["y"])


@pytest.mark.parametrize("killed", [False, True])
@pytest.mark.parametrize("ids", [(None, None), ("zoe;", None), ("zoe;", "zack;")])
def test_wishes_follow_when_a_load_parts_a_scholar(network, cypher, monkeypatch, ids, killed):
    def kill(*_):
        raise KeyboardInterrupt

    network.load(named(("Z. Wren; Puce Hoopoe",), ("Z. Wren; Puce Hoopoe",)))
    [who] = {row[0] for row in wishes(cypher)}
    wish(network, who)
    fuller = named(("Zoe Wren; Puce Hoopoe", ids[0]), ("Zack Wren; Puce Hoopoe", ids[1]))
    if killed:
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(people, "_write_authorships", kill)
            network.load(fuller)
    network.load(fuller)
    one, other = wishes(cypher)
    assert one[0] != other[0] and one[1:] == other[1:] == (True, ["x"], ["y"])


def test_who_only_gains_a_paper_takes_over_no_wish(network, cypher):
    unnamed, zack = ("Zoe Wren; Puce Hoopoe", None), ("Zack Wren; Teal Godwit", "zack;")
    network.load(named(unnamed, ("Z. Wren; Puce Hoopoe", None), zack))
    assert len({row[0] for row in wishes(cypher)[:2]}) == 1
    wish(network, wishes(cypher)[0][0])
    network.load(named(unnamed, zack, zack))
    assert [row[1:] for row in wishes(cypher)] == [(True, ["x"], ["y"]), (False, [], []), (False, [], [])]
