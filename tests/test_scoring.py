"""Lists, reasons and the model, through the API."""

import re

import networkx as nx
import pandas as pd
import pytest
from helpers import links, lists, papers

from tiecast.api import TiecastError, UsageError


def assert_sound(cypher, top=10):
    tied = {frozenset(pair) for pair in cypher("MATCH (a)-[:TIE]->(b) RETURN a.id, b.id")}
    for source, items in lists(cypher).items():
        targets, ranks, scores, reasons = zip(*items, strict=True)
        assert ranks == tuple(range(1, top + 1))
        assert len({source, *targets}) == top + 1
        assert not tied & {frozenset((source, target)) for target in targets}
        assert list(scores) == sorted(scores, reverse=True)
        assert all(len(reason) > 10 for reason in reasons)


def test_the_learned_ranker_serves_everyone_and_repeats_itself(network, cypher, wipe, fiction_files):
    report = network.run(*fiction_files).score
    assert "earlier cut-offs" in report.ranked_by
    assert report.served == report.scholars == 500
    assert_sound(cypher)
    first, model = lists(cypher), cypher("MATCH (t:Tiecast {id: 'model'}) RETURN t.model")
    assert network.score().changed == 0
    assert cypher("MATCH ()-[s:SUGGESTED]->() RETURN DISTINCT s.run") == [(1,)]

    wipe()
    network.load(pd.read_csv(fiction_files[1]).tail(300))  # another order of loading
    network.run(*fiction_files, retrain=True)
    assert cypher("MATCH (t:Tiecast {id: 'model'}) RETURN t.model") == model
    assert lists(cypher) == first

    network.score(top=3)
    assert lists(cypher) == {source: items[:3] for source, items in first.items()}


def test_the_ranker_finds_later_ties_better_than_adamic_adar(network, cypher, fiction_files):
    written = pd.read_csv(fiction_files[1])
    network.load(fiction_files[0], written[written.year < 2024])
    teams = written[written.year >= 2024].author_ids.str.split("; ")
    later = {(one, other) for team in teams for one in team for other in team}

    def hits(method):
        network.score(method=method)
        return sum((source, item[0]) in later for source, items in lists(cypher).items() for item in items)

    assert hits("ranker") > 1.3 * hits("adamic-adar") > 0


def test_what_reasons_say_is_true(network, cypher, fiction_files):
    network.run(*fiction_files)
    people, written = pd.read_csv(fiction_files[0]).set_index("id"), pd.read_csv(fiction_files[1])
    ids, latest, titles = dict(zip(people.name, people.index, strict=True)), {}, dict.fromkeys(people.index, "")
    for team, year, title in zip(written.author_ids.str.split("; "), written.year, written.title, strict=True):
        for one in team:
            titles[one] += f"{title.lower()}|"
            latest.setdefault(one, {}).update({other: year for other in team if other != one})
    checked = set()
    for source, items in lists(cypher).items():
        for target, _, _, reason in items:
            if found := re.search(r"(\d+) co-authors? in common, (?:most recently )?(\w+ \w+).*? in (\d{4})", reason):
                common = latest[source].keys() & latest[target].keys()
                years = {one: max(latest[source][one], latest[target][one]) for one in common}
                assert len(common) == int(found[1])
                assert years[ids[found[2]]] == max(years.values()) == int(found[3])
                checked.add("common")
            if found := re.search(r"oth (write|work) on ([^;.]+)", reason):
                texts = titles if found[1] == "write" else people.profile
                assert all(term in texts[one] for term in found[2].split(" and ") for one in (source, target))
                checked.add("text")
            if found := re.search(r"through (\w+ \w+) and (\w+ \w+)", reason):
                path = [source, ids[found[1]], ids[found[2]], target]
                assert all(other in latest[one] for one, other in nx.utils.pairwise(path))
                checked.add("path")
    assert checked == {"common", "text", "path"}


def test_untimed_ties_are_learned_from_by_hiding_some(network, cypher):
    g = nx.relabel_nodes(nx.powerlaw_cluster_graph(300, 4, 0.7, 1), str)
    assert "hidden ties" in network.run(links(*map(" ".join, g.edges))).score.ranked_by
    assert_sound(cypher)


def test_a_small_network_is_ranked_by_tfrank_and_says_so(network):
    rows = [("a z", 2020, "Speech translation"), ("b z", 2022, "Speech translation"), ("c", 2022, "Moss")]
    assert "TFRank" in network.run(papers(*rows)).score.ranked_by
    first, second = network.suggest("a").items
    assert first.reason == "1 co-author in common, Z, most recently in 2022; both write on speech translation."
    assert (second.id, second.reason) == ("c", "C has 1 paper since 2020.")


def test_newcomers_get_lists_from_a_solo_paper_or_a_profile(network):
    rows = [("a b", 2020, "Coral bleaching"), ("c d", 2021, "Dark matter"), ("c e", 2021, "Dark energy")]
    newcomer = pd.DataFrame({"id": ["fresh"], "name": "Fresh", "profile": "I study coral bleaching."})
    network.run(papers(*rows, ("solo", 2022, "Coral reefs")), newcomer)
    for who in ("solo", "fresh"):
        items = network.suggest(who).items[:2]
        assert {item.id for item in items} <= {"a", "b", "solo", "fresh"}
        assert all("coral" in item.reason for item in items)


def test_a_reason_never_says_what_someone_did_or_viewed(network):
    acts = pd.DataFrame({"source": ["a", "b", "b"], "kind": "peeked", "item": "diary", "target": [None, None, "a"]})
    network.run(acts, links("c d"))
    best = network.suggest("a").items[0]
    assert (best.id, best.reason) == ("b", "Related by recorded activity, which is kept private.")


@pytest.mark.parametrize(
    "table",
    [
        pd.DataFrame({"id": ["a"], "name": "A"}),
        pd.DataFrame({"id": ["a", "b"], "name": "A", "profile": "the"}),
        pd.DataFrame({"source": ["a", "b"], "tag": "!"}),
        papers(("a", None, "…"), ("b", None, "…")),
        papers(("a b", 2020)),
    ],
)
def test_the_barest_networks_can_be_scored(network, table):
    report = network.run(table).score
    assert report.suggestions == report.scholars * (report.scholars - 1) - 2 * network.status().ties


def test_one_method_is_not_padded_and_replaces_older_lists(network, cypher):
    network.run(links("a b", "b c", "d e"))
    network.score(method="adamic-adar")
    assert {source: [item[0] for item in items] for source, items in lists(cypher).items()} == {"a": ["c"], "c": ["a"]}


def test_wrong_calls_leave_the_lists_alone(network, cypher):
    with pytest.raises(TiecastError, match="nobody to rank"):
        network.score()
    network.run(links("a b", "b c"))
    before = lists(cypher)
    with pytest.raises(UsageError, match="no method called 'magic'"):
        network.score(method="magic")
    with pytest.raises(TiecastError, match="nothing for the method text"):
        network.score(method="text")
    assert lists(cypher) == before
    assert network.status().last_run["state"] == "failed"
