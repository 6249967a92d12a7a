"""Nights, their records, and the service as a real process."""

import json
import logging
import os
import shutil
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer

import msgspec
import openalex_stand_in as openalex
import psutil
import pytest
from helpers import links, lists

from tiecast.api import Tiecast, TiecastError, UsageError
from tiecast.api.nightly import Nightly, _night_if_due
from tiecast.core.errors import NeedsRestart
from tiecast.core.settings import LeaseSettings
from tiecast.scheduler import watching
from tiecast.scheduler.due import is_due
from tiecast.scheduler.lease import leased
from tiecast.scheduler.night import Night
from tiecast.scheduler.timetable import Timetable

PATH = "source,target\na,b\nb,c\nc,d\n"
METHOD = {"method": "adamic-adar"}
YEARLY = Timetable("0 0 1 1 *", "UTC")
SETTINGS = '[schedule]\nwatch = "in"\nquiet_seconds = 0\nretry_seconds = 0.2\n'


@pytest.fixture
def opened(network, file, tmp_path):
    """Opens the empty network from a home whose folder `in` is watched."""
    file(PATH, "in/links.csv")

    def open(settings=""):
        file(SETTINGS + settings, "tiecast.toml")
        return Tiecast(tmp_path, network.connection())

    return open


@pytest.fixture
def night(opened):
    def run(settings="", **how):
        with opened(settings) as one:
            return one.night(**METHOD | how)

    return run


@pytest.fixture
def hook():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.bodies.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(server.status)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.bodies, server.status, server.url = [], 204, f"http://127.0.0.1:{server.server_port}/s3cret?key=s3cret"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def loaded(run):
    return sorted(one.file.rpartition(os.sep)[2] for one in run.loads)


def test_a_night_does_only_what_is_new(night, network, file, cypher):
    first = night()
    assert (loaded(first), first.suggestions, first.new, first.unchanged) == (["links.csv"], 4, 4, False)
    second = night()
    assert (second.state, second.loads, second.unchanged) == ("done", [], True)
    assert not night(top=1).unchanged
    assert loaded(night('[[files]]\npattern = "*.csv"\ntable = "links"')) == ["links.csv"]
    network.accept("b", "d")
    file(PATH + "a,c\n", "in/links.csv")
    last = night()
    assert (loaded(last), last.accepted, last.became_ties) == (["links.csv"], 1, 1)
    assert [item[0] for item in lists(cypher)["a"]] == ["d"]
    assert network.runs(1) == [last]
    assert network.runs(2, offset=3) == [second, first]


def test_bad_files_are_reported_and_stop_no_other(night, network, file):
    file("source,target,time\nx,y,2020\nx,z,never\n", "in/bad.csv")
    file(b"\x1f\x8b\x08cut", "in/m.csv.gz")
    file("source,target\nd,e\n", "in/sub/z.csv")
    for name in (".hidden.csv", "copy.csv.part", "old.csv~", "README.md"):
        file("source,target\nq,r\n", f"in/{name}")
    run = night()
    assert (loaded(run), network.status().scholars, run.unfinished) == (["links.csv", "z.csv"], 5, False)
    assert ["bad.csv, row 3" in run.problems[0], "m.csv.gz" in run.problems[1]] == [True, True]
    file("source,target\nx,y\n", "in/bad.csv")
    run = night()
    assert (loaded(run), len(run.problems)) == (["bad.csv"], 1)


def test_a_shrunken_dump_is_a_bad_file(night, network, file):
    dump = '[[files]]\npattern = "links.csv"\nfull_dump = true'
    night(dump)
    file("source,target\na,b\n", "in/links.csv")
    file("source,target\nd,e\n", "in/more.csv")
    run = night(dump)
    assert (loaded(run), "shrank" in run.problems[0], network.status().ties) == (["more.csv"], True, 4)


@pytest.mark.skipif(not psutil.LINUX, reason="other systems tell no modes, and take no such names")
def test_a_file_that_is_open_for_writing_is_left_for_later(night, file):
    file("source,target\nd,f\n", os.fsdecode(b"in/caf\xe9.csv"))
    with file("", "in/more.csv").open("w") as growing:
        print("source,target\nd,e", end="", file=growing, flush=True)
        run = night()
        assert (len(run.loads), run.waiting, run.problems, run.unfinished) == (2, [growing.name], [], True)
        print("lla", file=growing)
    assert loaded(night()) == ["more.csv"]


def test_a_file_that_grows_while_it_is_read_is_left_for_later(night, network, file, monkeypatch):
    file("source,target\nd,e", "in/more.csv")

    def grow(*_):
        file("source,target\nd,ella\n", "in/more.csv")
        return set()

    monkeypatch.setattr(watching, "being_written", grow)
    run = night()
    assert (loaded(run), len(run.waiting), run.problems, network.status().scholars) == (["links.csv"], 1, [], 4)


def test_a_failed_night_is_recorded_and_is_not_healthy(night, network, tmp_path):
    with pytest.raises(TiecastError, match="nobody to rank"):
        night(watch=tmp_path / "gone")
    [run] = network.runs()
    assert (run.state, "nobody to rank" in run.error, "gone" in run.problems[0]) == ("failed", True, True)
    assert not network.health().ok


def test_saved_queries_are_repeated_and_their_failure_stops_nothing(night, opened, file):
    works = [openalex.work(number, people) for number, people in enumerate([(1, 2), (2, 3)], 1)]
    with openalex.StandIn(works) as service:
        settings = f'[openalex]\nurl = "{service.url}"'
        with opened(settings) as one:
            one.fetch_openalex([openalex.ROR])
        service.script = [openalex.Answer(400, {"message": "no"})]
        run = night(settings)
        assert (loaded(run), run.unchanged, run.unfinished) == (["links.csv"], False, True)
        assert "was not fetched" in run.problems[0]
        service.works.append(openalex.work(3, (3, 4), published=datetime.now(UTC).date().isoformat()))
        run = night(settings)
        assert ([one.format for one in run.loads], run.problems, run.scholars) == (["openalex"], [], 8)


def test_the_webhook_gets_its_news_later_and_keeps_its_secret(night, network, hook, file, caplog):
    caplog.set_level(logging.DEBUG, "urllib3")
    hook.status = 500
    failed = night(webhook=hook.url)
    assert (failed.state, failed.problems) == ("done", ["The webhook will be told later: it answered with status 500"])
    network.hide("d")
    hook.status, hook.bodies = 204, []
    run = night(webhook=hook.url)
    night(webhook=hook.url)
    assert hook.bodies == [{"run": run.id, "scholars": ["a", "c"]}]
    file("source,target\nb,e\n", "in/more.csv")
    hook.shutdown()
    hook.server_close()
    assert "cannot be reached" in night(webhook=hook.url).problems[0]
    with pytest.raises(UsageError, match="webhook") as refusal:
        night(webhook="s3cret")
    assert "s3cret" not in f"{caplog.text} {network.runs()} {refusal.value}"


def test_a_night_writes_the_introductions_and_never_loads_them(night, tmp_path):
    for _ in range(2):
        assert night('introductions = "in/deans.html"\nintroductions_days = 7').problems == []
    assert "in common" in (tmp_path / "in/deans.html").read_text("utf-8")


def test_a_slot_is_served_once_and_missed_ones_are_made_up_once(opened, network, graph, cypher):
    turn = partial(_night_if_due, opened().home, network.connection(), {}, METHOD, YEARLY)
    with ThreadPoolExecutor() as pool:
        assert [run.id for run in pool.map(turn, [None, None]) if run] == [1]
    assert (is_due(graph, YEARLY, again=1), is_due(graph, YEARLY, again=2)) == (True, False)
    for served in ("2001-01-01T00:00:00+00:00", "2999-01-01T00:00:00+00:00"):
        cypher("MATCH (t:Tiecast {id: 'schedule'}) SET t.served = $served", served=served)
        assert (turn(None).unchanged, turn(None)) == (True, None)


@pytest.mark.parametrize(("local", "free", "stops"), [(True, 2**30, 1), (True, 0, 0), (False, 2**30, 0)])
def test_the_local_server_is_restarted_once_its_full_disk_has_room(network, monkeypatch, local, free, stops):
    def fail(*_):
        raise NeedsRestart("full")

    stopped, usage = [], shutil.disk_usage(network.home)._replace(free=free)
    monkeypatch.setattr(Night, "run", fail)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    monkeypatch.setattr(Nightly, "stop_server", lambda one: stopped.append(one))
    with pytest.raises(NeedsRestart):
        _night_if_due(network.home, None if local else network.connection(), {}, METHOD, YEARLY, None)
    assert len(stopped) == stops


def test_what_is_too_old_follows_the_timetable(network, cypher):
    def age(hours):
        cypher("MATCH (r:TiecastRun) SET r.ended = $at", at=(datetime.now(UTC) - timedelta(hours=hours)).isoformat())

    network.run(links("a b", "b c"), **METHOD)
    age(35)
    assert (network.health().ok, network.health(30).ok) == (True, False)
    age(38)
    assert not network.health().ok
    network.settings = msgspec.convert({"schedule": {"cron": "0 0 29 2 */7"}}, type(network.settings))
    assert network.health().ok


def test_the_commands_exit_as_cron_needs(cli, network, file, tmp_path):
    cli("status", "--check", status=1)
    for path in (file(PATH, "in/links.csv"), file("no,table\n1,2\n", "in/odd.csv")):
        os.utime(path, (0, 0))
    done = cli("schedule", "--once", "--watch", tmp_path / "in", "--method", "adamic-adar", "--cap", 5, status=1)
    assert ("4 suggestions" in done.stdout, "odd.csv" in done.stderr) == (True, True)
    assert json.loads(cli("runs", "--json").stdout)[0]["loads"][0]["loaded"] == 3
    assert "odd.csv" in cli("runs").stdout
    cli("status", "--check")
    cli("schedule", "--cron", "daily", status=2)


def test_the_service_runs_at_once_retries_and_stops_cleanly(opened, network, graph, command, hook):
    login, hook.status = network.connection(), 500
    environment = os.environ | {"NEO4J_URI": login.uri, "NEO4J_PASSWORD": login.password, "TIECAST_WEBHOOK": hook.url}
    words = [*command[:-1], opened().home, "schedule", "--cron", YEARLY.cron, "--method", "adamic-adar"]
    with subprocess.Popen(words, env=environment, stderr=subprocess.PIPE, text=True) as service:
        try:
            said = []
            for line in service.stderr:
                said.append(line)
                if "Trying again" in line:
                    break
            with leased(graph, LeaseSettings(), "load"):
                assert any("Waiting for another job" in line for line in service.stderr)
                [child] = psutil.Process(service.pid).children()
                assert psutil.Process(service.pid).memory_info().rss < child.memory_info().rss / 2
                service.terminate()
                assert (service.wait(), child.is_running()) == (0, False)
        finally:
            service.kill()
        said.append(service.stderr.read())
    assert said[-1] == "Stopped\n"
    assert "s3cret" not in "".join(said)
    assert hook.bodies[0]["scholars"] == ["a", "b", "c", "d"]
