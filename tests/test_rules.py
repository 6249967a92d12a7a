"""Rules bind the lists before they are cut, so that they stay full."""

from collections import Counter

import networkx as nx
import pandas as pd
import pytest
from helpers import links, lists, ties

from tiecast.api import Tiecast, TiecastError, UsageError
from tiecast.engine.training import clearly_worse

GRAPH = nx.relabel_nodes(nx.powerlaw_cluster_graph(120, 2, 0.4, 0), "n{:03}".format)
PLACES = ["University of Atlantis", "Univ. of Atlantis", "Lemuria College"]
PEOPLE = pd.DataFrame(
    {"id": id, "name": id, "affiliation": PLACES[n % 3], "department": ["Tides", "Fog", "Sand", None][n % 4]}
    for n, id in enumerate(sorted(GRAPH))
).set_index("id", drop=False)
AT_ATLANTIS = set(PEOPLE.id[PEOPLE.affiliation != PLACES[2]])


@pytest.fixture(scope="module")
def loaded(server, wipe):
    wipe()
    with Tiecast(server.home) as network:
        network.load(PEOPLE.reset_index(drop=True), links(*map(" ".join, GRAPH.edges)))
        yield network


def pairs(cypher):
    return [(source, item[0]) for source, items in lists(cypher).items() for item in items]


def sizes(cypher):
    return {len(items) for items in lists(cypher).values()}


def test_each_side_can_be_narrowed_and_lists_stay_full(loaded, cypher):
    loaded.score(top=5, rules={"for_institutions": ["univ of atlantis"], "among_departments": ["FOG"]})
    assert set(lists(cypher)) == AT_ATLANTIS
    assert set(PEOPLE.department[[target for _, target in pairs(cypher)]]) == {"Fog"}
    assert sizes(cypher) == {5}


@pytest.mark.parametrize("rule", ["only", "never"])
def test_only_or_never_the_same_institution(loaded, cypher, rule):
    loaded.score(top=5, rules={"same_institution": rule})
    assert {(a in AT_ATLANTIS) == (b in AT_ATLANTIS) for a, b in pairs(cypher)} == {rule == "only"}
    assert (len(lists(cypher)), sizes(cypher)) == (120, {5})


@pytest.mark.parametrize("rule", ["only", "never"])
def test_an_unknown_department_is_neither_the_same_nor_different(loaded, cypher, rule):
    loaded.score(top=3, rules={"same_department": rule, "same_institution": "only"})
    found = [PEOPLE.department[list(pair)].tolist() for pair in pairs(cypher)]
    assert {None in pair or (pair[0] == pair[1]) != (rule == "only") for pair in found} == {False}
    assert (len(lists(cypher)), sizes(cypher)) == (90, {3})


def test_a_cap_shares_people_out(loaded, cypher):
    loaded.score(top=5, rules={"cap": 6})
    assert max(Counter(target for _, target in pairs(cypher)).values()) == 6
    assert (len(lists(cypher)), sizes(cypher)) == (120, {5})
    assert not any(GRAPH.has_edge(*pair) for pair in pairs(cypher))


def test_a_cap_within_units_leaves_lists_full(loaded, cypher):
    loaded.score(top=2, rules={"cap": 3, "same_department": "only"})
    assert max(Counter(target for _, target in pairs(cypher)).values()) == 3
    assert (len(lists(cypher)), sizes(cypher)) == (90, {2})


def test_a_wrong_rule_changes_nothing(loaded, cypher, cli):
    before = lists(cypher)
    assert "'Fogg'" in cli("score", "--for-department", "Fogg", status=1).stderr
    with pytest.raises(TiecastError, match="no people"):
        loaded.score(rules={"for_staff": True})
    with pytest.raises(UsageError, match="cap"):
        loaded.score(rules={"cap": 0})
    assert lists(cypher) == before


STAR = links(*(f"hub {one}" for one in "abcde"))


def acts(*rows):
    return pd.DataFrame([row.split() for row in rows], columns=["source", "kind", "target"])


def test_follows_and_blocks_rule_out_their_target(network, cypher):
    network.run(STAR, acts("a Follow b", "a block c", "a view d"), method="adamic-adar", top=2)
    found = pairs(cypher)
    assert [target for source, target in found if source == "a"] == ["d", "e"]
    assert ("b", "a") in found
    assert ("c", "a") not in found
    network.score(method="adamic-adar", top=2, rules={"barring_kinds": ["view"]})
    assert [item[0] for item in lists(cypher)["a"]] == ["b", "c"]


def test_interactions_can_count_as_ties(network, cypher):
    network.load(STAR, acts("a met b", "b met z"))
    before, rules = ties(cypher), {"tie_kinds": ["MET"]}
    network.score(method="adamic-adar", rules=rules)
    assert [item[0] for item in lists(cypher)["a"]] == ["z", "c", "d", "e"]
    network.load(acts("c met d"), source="more")
    assert len(ties(cypher)) == len(before) + 3
    network.score(method="adamic-adar")
    assert ties(cypher) == before


def test_reasons_name_only_the_kinds_that_the_rules_allow(network, cypher):
    network.load(STAR, acts("a comment b", "b comment a", "a view c"))
    network.score(method="contact")
    assert "comment" not in repr(lists(cypher))
    network.score(method="contact", rules={"named_kinds": ["comment"]})
    assert lists(cypher)["a"][0][3] == "2 “comment” interactions between the two."
    assert "view" not in repr(lists(cypher))


def test_activity_counts_back_from_the_end_of_the_data(network, cypher):
    network.load(STAR.assign(time=[2010, 2018, 2019, 2020, 2020]))
    network.score(method="adamic-adar", rules={"among_active_years": 2})
    assert {target for _, target in pairs(cypher)} == {"c", "d", "e"}


def test_a_staff_list_narrows_both_sides_and_the_run_says_so(network, cypher, file):
    names = {"a": "Ada Wren", "b": "Ben Heron", "c": "Cy Stork"}
    staff = file("id,name,department\n" + "".join(f"{id},{name},Fog\n" for id, name in names.items()), "staff.csv")
    people = pd.DataFrame(names.items(), columns=["id", "name"])
    assert "Only current staff get lists: 3 people." in network.run(STAR, people, staff=staff).score.notes
    assert len(pairs(cypher)) == 6
    network.score(rules={"among_staff": False})
    assert (set(lists(cypher)), sizes(cypher)) == (set(names), {4})


def test_only_a_clear_loss_counts_as_a_worse_model():
    old = pd.Series([0.0, 0.5] * 100)
    assert clearly_worse(old * 0.8, old)
    assert not clearly_worse(old * 0.97, old)
    assert not clearly_worse(pd.Series([0.4, 0.0] * 3), old[:6])
