"""Kills Tiecast or Neo4j at a seeded moment of a job, runs the job again, and compares with an undisturbed one.

python -m benchmarks.endurance.kills FOLDER [KILLS OF TIECAST] [KILLS OF NEO4J]
"""

import pickle
import random
import sys
import time
from collections import Counter
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import NamedTuple

from benchmarks.endurance.data import with_ids, with_names
from benchmarks.endurance.lab import Results, opened
from tiecast.server import config

LATEST_SECONDS = 0.02


class Scene(NamedTuple):
    """A load of these files or, without any, a score. It starts from what the scene `after` left."""

    after: str | None = None
    files: Callable | None = None
    options: tuple[str, ...] = ()


SCENES = {
    "first load, ids": Scene(None, with_ids),
    "first score, ids": Scene("first load, ids"),
    "later load, ids": Scene("first score, ids", with_ids),
    "full dump, ids": Scene("first score, ids", with_ids, ("--full-dump",)),
    "later score, ids": Scene("full dump, ids"),
    "first load, names": Scene(None, with_names),
    "first score, names": Scene("first load, names"),
    "full dump, names": Scene("first score, names", with_names, ("--full-dump",)),
    "later score, names": Scene("full dump, names"),
}


class Stage:
    def __init__(self, lab, people=400):
        self.lab, self.people = lab, people

    def undisturbed(self, name):
        """The job's steps, and the graph that it leaves."""
        if not (path := self.lab.folder / f"{name}.pickle").exists():
            job = self.lab.run(*self.set(name))
            with self.lab.network() as network:
                network.backup(path.with_suffix(".backup"))
            path.write_bytes(pickle.dumps((job.steps, self.lab.graph())))
        return pickle.loads(path.read_bytes())

    def set(self, name):
        """Puts the graph and the files as they are before the job, and returns its command."""
        after, files, options = SCENES[name]
        if after:
            self.undisturbed(after)
        self.lab.reset(after and self.lab.folder / f"{after}.backup")
        return ["load", *files(self.lab.folder, self.people, later=bool(after)), *options] if files else ["score"]

    def kill(self, victim, name, seed):
        """The moment is up to 20 ms after a random one of the statements that the job runs under the lease."""
        lab, rng = self.lab, random.Random(f"{victim} {seed}")
        steps, expected = self.undisturbed(name)
        step, words = rng.randrange(2, steps.index("lease/release")), self.set(name)
        job = lab.start(*words).follow(lambda steps: len(steps) >= step)
        time.sleep(rng.uniform(0, LATEST_SECONDS))
        if victim == "neo4j":
            lab.kill_server()
        else:
            job.process.kill()
            job.wait()
        row = {"victim": victim, "seed": seed, "scene": name, "inside": job.is_working(), "step": len(job.steps)}
        row["at"] = job.steps[-1]
        lab.server.start()
        row["status"] = job.wait()
        again = lab.start(*words)
        faults = [again.output] if again.wait() else lab.differences(expected)
        faults += [job.output] * ("Traceback" in job.output)
        return row | {"faults": len(faults), "examples": faults[:3] + faults[3:][-3:]}


def main(folder, tiecast=80, neo4j=20):
    """It goes on until so many kills have landed inside the work."""
    usual = config.neo4j_conf  # each wipe would make Neo4j plan every query anew, which is most of a round's time
    config.neo4j_conf = lambda *given: usual(*given) + "dbms.cypher.min_replan_interval=24h\n"
    with opened(Path(folder)) as lab:
        stage, results = Stage(lab), Results(lab.folder / "kills.jsonl")
        for victim, wanted in (("tiecast", int(tiecast)), ("neo4j", int(neo4j))):
            for seed in count():
                done = {row["seed"]: row["inside"] for row in results.rows if row["victim"] == victim}
                if sum(done.values()) >= wanted:
                    break
                if seed not in done:
                    results.add(stage.kill(victim, list(SCENES)[seed % len(SCENES)], seed))
    tally = Counter((row["scene"], row["victim"]) for row in results.rows if row["inside"])
    for name in SCENES:
        print(f"{name}: {tally[name, 'tiecast']} of Tiecast, {tally[name, 'neo4j']} of Neo4j")
    wrong = sum(bool(row["faults"]) for row in results.rows)
    print(f"{len(results.rows)} kills, {tally.total()} inside the work, {wrong} with a fault")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
