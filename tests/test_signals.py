"""One contract, for every signal."""

import pickle

import numpy as np
import pandas as pd
import pytest
from helpers import numbers, papers, snapshot

from tiecast.api import Tiecast
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.panel import Panel
from tiecast.engine.signals import SIGNALS

METHODS = [(kind, method) for kind in SIGNALS for method in kind.methods]
EVERY_METHOD = pytest.mark.parametrize(("kind", "method"), METHODS, ids=[method for _, method in METHODS])
CUTOFF = 2022


def tables(prefix, people, years, seed):
    rng = np.random.default_rng(seed)
    words = ["amber", "basalt", "cedar", "delta", "ember", "fjord", "garnet", "heath"]

    def some(of, count):
        return rng.choice(of, count, replace=False).tolist()

    written = papers(
        *(
            (" ".join(some(people, 3)), some(years, 1)[0], " ".join(some(words, 3)), some(words, 1)[0])
            for _ in range(40)
        )
    )
    written = written.assign(id=prefix + written.id, keywords=[some(words, 2) for _ in written.id])
    written["affiliations"] = [some(words, 3) for _ in written.id]
    acts = pd.DataFrame(
        {
            name: rng.choice(of, 80)
            for name, of in [("source", people), ("target", people), ("item", words), ("time", years)]
        }
    )
    return [written, acts.assign(kind="view"), acts.drop(columns="target").assign(tag=rng.choice(words, 80))]


def planted():
    """`twin1` and `twin2` have every kind of evidence in common, and no tie."""
    twins = ["twin1", "twin2"]
    rows = [
        (f"{twin} {friend}", year, "Quantum origami", "Folds")
        for twin in twins
        for friend in range(15)
        for year in (2020, 2021, 2022)
    ]
    written = papers(*rows).assign(keywords="origami", affiliations="Paper Institute;")
    written["id"] = "t" + written.id
    people = pd.DataFrame(
        {
            "id": [*twins, "n01", "loner"],
            "name": ["TWIN1", "TWIN2", "N01", "D"],
            "profile": ["quantum origami"] * 2 + ["cedar", ""],
        }
    )
    acts = pd.DataFrame(
        {
            "source": twins * 3,
            "target": twins[::-1] * 3,
            "item": "crane",
            "kind": "view",
            "time": [2020, 2020, 2021, 2021, 2022, 2022],
        }
    )
    return [written, people, acts, acts.drop(columns=["kind", "target"]).assign(tag="origami")]


@pytest.fixture(scope="module")
def loaded(server, wipe):
    wipe()
    with Tiecast(server.home) as network:
        network.load(*tables("a", [f"n{number:02}" for number in range(40)], range(2017, CUTOFF + 1), 0), *planted())
        yield network


@pytest.fixture(scope="module")
def shot(loaded, graph):
    return snapshot(graph, CUTOFF)


def all_pairs(shot, people):
    return Pairs.between(shot, np.repeat(people, len(people)), np.tile(people, len(people))).allowed()


@EVERY_METHOD
def test_a_planted_pair_is_found_and_explained(shot, kind, method):
    signal, number = kind(shot), numbers(shot)
    assert kind.applies(shot)
    pairs = signal.propose(Block(shot, np.array([number["twin1"]])), 10, method).allowed()
    best = pairs[pairs.ranking(signal.score(pairs, method), 1)]
    assert best.target.tolist() == [number["twin2"]]
    assert signal.evidence(best, method)[0].say(shot.network.people.name.tolist())


@EVERY_METHOD
def test_a_block_gives_what_each_person_gets_alone(shot, kind, method):
    signal = kind(shot)
    together = signal.propose(Block(shot, np.arange(shot.size)), 5, method)
    scores, evidence = signal.score(together, method), signal.evidence(together, method)
    assert together.sizes.max() <= 5
    for person in range(0, shot.size, 13):
        alone, places = signal.propose(Block(shot, np.array([person])), 5, method), together.source == person
        assert alone.target.tolist() == together.target[places].tolist()
        afresh = Pairs.between(shot, alone.source, alone.target)
        np.testing.assert_allclose(signal.score(afresh, method), scores[places], rtol=1e-6)
        assert signal.evidence(afresh, method) == [evidence[place] for place in np.flatnonzero(places)]


@EVERY_METHOD
def test_nothing_in_gives_nothing_out_and_no_evidence_is_nan(shot, kind, method):
    signal, number = kind(shot), numbers(shot)
    nothing = signal.propose(Block(shot, np.zeros(0, int)), 5, method)
    assert len(nothing) == len(signal.score(nothing, method)) == len(signal.evidence(nothing, method)) == 0
    assert np.isnan(signal.score(Pairs.between(shot, [number["twin1"]], [number["loner"]]), method)).all()


@pytest.mark.parametrize("kind", SIGNALS)
def test_a_pickled_signal_scores_alike(shot, kind):
    signal = kind(shot)
    other = pickle.loads(pickle.dumps(signal))
    people = np.arange(0, shot.size, 3)
    scores = other.score(all_pairs(other.snapshot, people), other.main_method)
    other.snapshot.network.graph.close()
    np.testing.assert_array_equal(scores, signal.score(all_pairs(shot, people), signal.main_method))


def test_data_after_the_cut_off_changes_no_feature(loaded, shot, graph):
    def features(shot):
        panel, ids = Panel(shot, SIGNALS), shot.network.people.id.to_numpy()
        pairs = panel.candidates(Block(shot, np.flatnonzero(shot.present)))
        found = panel.features(pairs, panel.quick_features(pairs), shot.ties.matrix[pairs.block.people])
        return pd.DataFrame(found, index=[ids[pairs.source], ids[pairs.target]])

    before = features(shot)
    later = [f"n{number:02}{suffix}" for number in range(30) for suffix in ("", "-new")] + ["twin1", "twin2", "loner"]
    loaded.load(*tables("0", later, [2023, 2024], 1), source="later")
    pd.testing.assert_frame_equal(features(snapshot(graph, CUTOFF)), before, rtol=1e-5)
