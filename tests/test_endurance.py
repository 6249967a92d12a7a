"""A quick, seeded part of each benchmark in benchmarks/endurance."""

import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.endurance import faults, nights, reads
from benchmarks.endurance.kills import Stage
from benchmarks.endurance.lab import Lab

PEOPLE = 60


@pytest.fixture(scope="module")
def stage(server, tmp_path_factory):
    return Stage(Lab(server.home, tmp_path_factory.mktemp("endurance")), PEOPLE)


@pytest.fixture
def lab(network, tmp_path):
    return Lab(network.home, tmp_path)


@pytest.mark.parametrize(("scene", "seed"), [("first load, names", 1), ("first score, names", 6), (faults.LOAD, 3)])
def test_one_more_run_makes_up_for_a_kill(stage, scene, seed):
    found = stage.kill("tiecast", scene, seed)
    assert found["examples"] == []
    assert found["step"] > 1


def test_the_comparison_sees_one_changed_property(stage):
    _, expected = stage.undisturbed("first score, ids")
    stage.set(faults.LOAD)
    assert not stage.lab.differences(expected)
    stage.lab.cypher("MATCH ()-[s:SUGGESTED]->() WITH s LIMIT 1 SET s.score = 7")
    assert len(stage.lab.differences(expected)) == 2


def test_readers_get_whole_lists_while_runs_change_them(lab):
    found = reads.turn(lab, 0, runs=2, method=("--method", "activity"))
    assert found["reads"] and found["changes seen"]
    assert not any(found[fault] for fault in reads.FAULTS), found


def test_a_load_during_a_run_lands_after_it(stage):
    [said] = faults.load_during_run(stage, seeds=[1])
    assert "more.csv" in said


def test_a_wrong_password_changes_nothing_and_is_in_no_log(stage):
    assert len(list(faults.wrong_password(stage, ["schedule --once"]))) == 2
    assert not faults.leaks(stage.lab)


def test_an_export_that_does_not_fit_leaves_the_old_file(stage):
    assert len(list(faults.full_export_disk(stage, ["a.csv", "a.backup"], file_bytes=4096))) == 2


def test_nights_leave_what_one_load_would_and_hold_on_to_nothing(lab):
    files = list(nights.arrivals(lab.folder, 3, PEOPLE))
    first, *_, last, idle = nights.nights(lab, [*files, {}], method="activity")
    assert first["papers"] < last["papers"] == sum(len(table) for one in files for table in list(one.values())[:1])
    assert idle["changed"] == 0 and idle["files"] <= first["files"]
    assert idle["connections"] <= first["connections"] + 2  # the pool grows when two readers and the lease coincide
    lab.reset()
    [at_once] = nights.nights(lab, [{}], method="activity")
    assert (idle["nodes"], idle["edges"]) == (at_once["nodes"], at_once["edges"])


def test_one_more_run_makes_up_for_a_killed_server(stage, cypher):
    found = stage.kill("neo4j", faults.LOAD, 0)
    assert found["examples"] == []
    assert cypher("RETURN 1") == [(1,)]  # and the other tests' driver drops its dead connections
