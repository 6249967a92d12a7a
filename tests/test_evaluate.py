"""Evaluation, discovery, and what a run stores beside the lists."""

import json
import math
from typing import ClassVar

import numpy as np
import pandas as pd
import pytest
from helpers import contents, links, lists, papers

from tiecast.api import Tiecast, TiecastError, UsageError
from tiecast.engine.signal import Signal


@pytest.fixture(scope="module")
def scored(server, wipe, fiction_files):
    wipe()
    with Tiecast(server.home) as network:
        network.run(*fiction_files)
        yield network


class Alphabet(Signal):
    name = "alphabet"
    methods: ClassVar = {"alphabet": "the first ids first"}

    def propose(self, block, count, method):
        return block.foremost(np.flatnonzero(self.snapshot.present), count)

    def score(self, pairs, method):
        return 1 / (pairs.target + 1)

    def evidence(self, pairs, method):
        return [None] * len(pairs)


def test_methods_and_ones_own_signal_are_tabled_and_the_graph_is_left_alone(scored, cypher, tmp_path):
    before = contents(cypher)
    table = scored.evaluate(methods=["ranker", "adamic-adar"], signals=[Alphabet], report=tmp_path / "report.html")
    assert contents(cypher) == before
    assert table.index.tolist() == ["ranker", "adamic-adar", "alphabet"]
    assert ((table.ndcg_low <= table.ndcg) & (table.ndcg < table.ndcg_high)).all()
    assert table.auc["ranker"] > 0.7 > table.auc["alphabet"]
    assert table.concentration["alphabet"] > 0.4 > table.concentration["ranker"]

    ranker = table.attrs["ranker"]
    assert ranker["candidate_recall"] >= ranker["shortlist_recall"] >= table.recall["ranker"]
    assert sum(group["people"] for group in ranker["groups"]) == table.attrs["people"]
    bins = pd.DataFrame(ranker["calibration"])
    assert bins.score @ bins.pairs == pytest.approx(bins.ties @ bins.pairs, rel=0.4)
    page = (tmp_path / "report.html").read_text("utf-8")
    assert page.count("<svg") == 3
    assert 'href="http' not in page


def test_a_run_stores_communities_and_the_strength_of_ties(scored, cypher, cli):
    assert cypher("MATCH ()-[t:TIE]->() RETURN DISTINCT 0 <= t.strength <= 1") == [(True,)]
    found = json.loads(cli("communities", "--json").stdout)
    assert "dragon" in " ".join(word for one in found for word in one["words"])
    assert sum(one["size"] for one in found) == cypher("MATCH (s:Scholar) RETURN count(s.community)")[0][0]


def test_a_reading_list_holds_others_papers(scored):
    found, own = scored.reading_list("demo-001"), {one.paper for one in scored.papers("demo-001")}
    assert len(found) == 10
    assert own.isdisjoint(item.id for item in found)


def test_suggestions_carry_durations_only_where_they_have_them(scored, cypher):
    carried = "MATCH ()-[s:SUGGESTED]->() RETURN DISTINCT s.expected_duration >= 0 AND 0 <= s.chance_of_lasting <= 1"
    scored.score(method="duration")
    assert cypher(carried) == [(True,)]
    scored.score(method="venue")
    assert cypher(carried) == [(None,)]


def test_discovery_suggests_only_people_without_a_tie_in_common(scored, cypher):
    assert scored.score(discover=True).suggestions == 5000
    assert cypher("MATCH (a)-[:SUGGESTED]->(b) WHERE EXISTS { (a)-[:TIE]-()-[:TIE]-(b) } RETURN count(*)") == [(0,)]
    assert not any("in common" in item[3] for items in lists(cypher).values() for item in items)


def test_the_figures_equal_sums_worked_on_paper(network, cli):
    past = [(team, 2020) for team in ("a y", "a z", "b y", "b z", "c z", "d e")]
    network.load(papers(*past, ("a c", 2021), ("a d", 2022), ("a newcomer", 2022)))
    [row] = json.loads(cli("evaluate", "--cutoff", 2020, "--method", "common-neighbours", "--json").stdout)["methods"]
    second = 1 / math.log2(3)  # a gets b and c; c gets a and b; d gets nobody
    assert row["ndcg"] == pytest.approx((second / (1 + second) + 1 + 0) / 3)
    assert (row["recall"], row["precision"], row["served"]) == pytest.approx((1.5 / 3, 0.2 / 3, 2 / 3))


def test_every_method_runs_on_untimed_ties(network):
    network.load(links(*(f"n{one} n{(one + step) % 30}" for one in range(30) for step in (1, 2, 5))))
    table = network.evaluate()
    assert "3 times" in table.attrs["split"]
    assert {"ranker", "tfrank", "katz", "communities", "ursmf"} <= set(table.index)
    assert not table.ndcg.isna().any()


def test_what_cannot_be_evaluated_says_why(network):
    network.load(papers(("a b", 2020)))
    with pytest.raises(TiecastError, match="nothing to find"):
        network.evaluate(cutoff=2020)
    with pytest.raises(UsageError, match="not a year, month or day"):
        network.evaluate(cutoff="soon")
    with pytest.raises(TiecastError, match="cannot be compared"):
        network.compare_durations()
