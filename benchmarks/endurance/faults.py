"""Each mishap must end in a right result or a clear error, with nothing lost and no password in any log.

unshare --map-root-user --mount python -m benchmarks.endurance.faults FOLDER [CASE...]

It mounts small disks, and so needs Linux, and either root or that `unshare`.
"""

import contextlib
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.endurance.kills import Stage
from benchmarks.endurance.lab import Results, opened

WRONG = "not-the-password-7f3a"
LOAD, SCORE = "full dump, ids", "later score, ids"


def refusal(job, *words):
    """The job's last words, which must be an error that has one of these."""
    assert job.wait() == 1 and "Traceback" not in job.output, job.output
    said = job.output[job.output.index("Error: ") :].strip()
    assert any(word in said for word in words), said
    return said


def remote(lab, **instead):
    """The lab's server, named as someone's own would be."""
    login = lab.network().connection()
    return {"NEO4J_URI": login.uri, "NEO4J_USERNAME": login.username, "NEO4J_PASSWORD": login.password} | instead


def load_during_run(stage, seeds=range(2)):
    lab, (steps, _) = stage.lab, stage.undisturbed(SCORE)
    (more := lab.folder / "more.csv").write_text("source,target,time\ndemo-001,demo-002,2025\ndemo-003,new,2025\n")
    lab.reset(lab.folder / f"{SCORE}.backup")
    lab.run("load", more)
    expected = lab.graph()
    for seed in seeds:
        step = random.Random(seed).randrange(2, len(steps) - 5)
        run = lab.start(*stage.set(SCORE)).follow(lambda steps, step=step: len(steps) >= step)
        load = lab.start("load", more)
        assert (run.wait(), load.wait()) == (0, 0), run.output + load.output
        assert not (differences := lab.differences(expected)), differences[:5]
        yield load.output.strip()


def wrong_password(stage, commands=("load", "score", "schedule --once", "status")):
    lab, load = stage.lab, stage.set(LOAD)
    before, wrong = lab.graph(), remote(lab, NEO4J_PASSWORD=WRONG)
    in_uri = {"NEO4J_URI": wrong["NEO4J_URI"].replace("//", f"//neo4j:{WRONG}@")}
    for words, environment in [*((one, wrong) for one in commands), ("status", in_uri)]:
        yield refusal(lab.start(*(load if words == "load" else words.split()), environment=environment), "password")
        assert not lab.differences(before)


def full_export_disk(stage, names=("a.csv", "a.xlsx", "a.parquet", "a.backup"), file_bytes=None):
    """With `file_bytes`, a limit on the size of files stands in for the small disk."""
    lab, folder = stage.lab, stage.lab.folder / "small"
    folder.mkdir(exist_ok=True)
    stage.set(SCORE)
    for path in (folder / name for name in names):
        path.write_text("yesterday's")
        words = ("backup", path) if path.suffix == ".backup" else ("export", "suggestions", "-o", path)
        yield refusal(lab.start(*words, file_bytes=file_bytes), f"{path} cannot be written")
        assert list(folder.iterdir()) == [path] and path.read_text() == "yesterday's"
        path.unlink()


def full_temporary_disk(stage):
    lab, before = stage.lab, stage.lab.graph()
    rows = (f"Paper {number},Amber Dodo,{'word ' * 200}\n" for number in range(10_000))
    (large := lab.folder / "large.csv").write_text("title,authors,abstract\n" + "".join(rows))
    command = [sys.executable, "-m", "tiecast", "--home", lab.home, "load", large]  # SQLite reads TMPDIR on import
    environment = os.environ | remote(lab) | {"TMPDIR": str(lab.folder / "small"), "NEO4J_DATABASE": ""}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    (lab.folder / "output/temporary.log").write_text(done.stdout + done.stderr)
    assert done.returncode == 1 and "TMPDIR" in done.stderr and "Traceback" not in done.stderr, done.stderr
    assert not lab.differences(before)
    yield done.stderr.strip()


def full_database_disk(stage):
    """The disk fills up during a load. Neo4j then takes no more writes until it is restarted."""
    _, expected = stage.undisturbed(LOAD)
    with _disk(stage.lab.folder / "small home", "128m") as home, opened(stage.lab.folder, home) as lab:
        words = Stage(lab, stage.people).set(LOAD)
        with (ballast := home / "ballast").open("wb") as file:
            os.posix_fallocate(file.fileno(), 0, shutil.disk_usage(home).free - (32 << 10))
        yield refusal(lab.start(*words), "disk is full")
        ballast.unlink()
        yield refusal(lab.start(*words), "restart")
        lab.run("db", "stop")
        lab.run(*words)
        assert not (differences := lab.differences(expected)), differences[:5]
        assert not leaks(lab), leaks(lab)


def dead_server(stage):
    lab, (_, expected), words = stage.lab, stage.undisturbed(LOAD), stage.set(LOAD)
    job = lab.start(*words, environment=remote(lab)).follow(lambda steps: "load/papers" in steps)
    lab.kill_server()
    began = time.monotonic()
    yield f"{refusal(job, 'cannot be reached')} (after {time.monotonic() - began:.0f} s)"
    lab.server.start()
    lab.run(*words)
    assert not (differences := lab.differences(expected)), differences[:5]


def leaks(lab):
    """Where a password is: of all output, the server's logs and the records of runs."""
    paths = [*lab.folder.glob("output/*"), *lab.server.folder.glob("logs/*"), lab.server.folder / "console.log"]
    texts = {str(path): path.read_text(errors="replace") for path in paths}
    texts["runs"] = str(lab.cypher("MATCH (r:TiecastRun) RETURN properties(r)"))
    passwords = WRONG, lab.network().connection().password
    return [place for place, text in texts.items() if any(one in text for one in passwords)]


CASES = load_during_run, wrong_password, full_export_disk, full_temporary_disk, full_database_disk, dead_server


@contextlib.contextmanager
def _disk(folder, size):
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={size}", "tmpfs", folder], check=True)
    try:
        yield folder
    finally:
        subprocess.run(["umount", folder], check=True)


def main(folder, *names):
    folder = Path(folder).resolve()
    with _disk(folder / "small", "16k"), opened(folder) as lab:
        stage, results = Stage(lab), Results(folder / "faults.jsonl")
        done = {row["case"] for row in results.rows}
        for case in CASES:
            if case.__name__ in names or not (names or case.__name__ in done):
                said = list(case(stage))
                assert not leaks(lab), leaks(lab)
                results.add({"case": case.__name__, "said": said})


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
