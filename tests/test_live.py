"""Lists made afresh, and the account of a pair."""

import gc
import json
import weakref

import pytest
from helpers import links, papers

from tiecast.api import NotFound

TEAM = papers(
    ("ann hub", 2020, "Folding paper cranes", "Origami"),
    ("bob hub", 2021, "Paper cranes in flight", "Origami"),
    ("cyd hub", 2021, "Glacier ice", "Cold"),
    ("ann dee", 2019, "Creases", "Origami"),
    ("bob dee", 2019, "Creases again", "Origami"),
    ("eve fay", 2021, "Glacier melt", "Cold"),
)


def test_a_live_list_equals_the_stored_one_and_follows_loads_and_wishes(network):
    network.run(TEAM, top=3)
    assert network.suggest("ann", live=True) == network.suggest("ann")
    network.load(papers(("new hub", 2021, "Glacier ice cores")).assign(id="late"))
    assert network.suggest("new").items == []
    assert network.suggest("new", live=True).items[0].id == "cyd"
    network.dismiss("new", "cyd")
    network.hide("hub")
    fresh = network.suggestions("new", live=True).items
    assert len(fresh) == 3
    assert "cyd" not in [one.id for one in fresh]
    assert "hub" not in repr(fresh).lower()
    for live in (False, True):
        with pytest.raises(NotFound):
            network.suggestions("hub", live=live)


def test_a_pair_is_explained(network, cli):
    network.run(TEAM)
    found = network.explain("ann", "bob")
    stored = network.suggest("ann").items[0]
    assert (found.rank, found.score, found.reason) == (1, stored.score, stored.reason)
    assert sum(one.share for one in found.shares) == pytest.approx(1, abs=0.01)
    assert [(one.person.id, one.with_one.id, one.with_other.id) for one in found.connectors] == [
        ("hub", "p0", "p1"),
        ("dee", "p3", "p4"),
    ]
    assert "cranes" in found.topics
    assert json.loads(cli("explain", "ann", "bob", "--json").stdout)["connector_count"] == 2


def test_any_two_people_can_be_explained_without_naming_the_hidden(network):
    network.load(TEAM)
    assert network.explain("ann", "fay").connectors == []
    tied = network.explain("ann", "hub")
    assert (tied.tied, tied.score, [one.id for one in tied.joint_papers]) == (True, None, ["p0"])
    network.hide("hub")
    assert "hub" not in repr(network.explain("ann", "bob")).lower()


def test_networks_that_were_read_earlier_do_not_pile_up(network):
    read = []
    gc.disable()
    try:
        for pairs in (("a b", "b c"), ("c d",), ("d e",)):
            network.load(links(*pairs))
            network.suggest("a", live=True)
            read.append(weakref.ref(network._live._last.snapshot))
        assert [one() is None for one in read[::2]] == [True, False]
    finally:
        gc.enable()
