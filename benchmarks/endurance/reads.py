"""Reads lists with the documented query while runs change them, and counts those that are not whole.

python -m benchmarks.endurance.reads FOLDER [READS]
"""

import random
import sys
import time
from collections import Counter
from multiprocessing import parent_process
from pathlib import Path

import pandas as pd

from benchmarks.endurance.bolt import Failed, Reader
from benchmarks.endurance.data import with_ids
from benchmarks.endurance.job import FORKS
from benchmarks.endurance.lab import Results, opened

METHODS = ("profile", "activity", "affiliation")
READERS, AT_ONCE, TURN = 2, 200, 8
FAULTS = ("empty", "short", "twice", "failed")
_IDLE, _RUNNING, _WRITING, _OVER = range(4)


def turn(lab, seed, people=400, runs=TURN, method=()):
    """The first run loads the other edition as a full dump, and ranks by `method`. The rest change the method."""
    ids = pd.read_csv(with_ids(lab.folder, people, later=True)[0] / "scholars.csv").id.tolist()
    if not lab.cypher("MATCH ()-[:SUGGESTED]->() RETURN 1 LIMIT 1"):
        lab.run("run", *with_ids(lab.folder, people, later=seed % 2 == 1), *method)
    commands = [["run", *with_ids(lab.folder, people, later=seed % 2 == 0), "--full-dump", *method]]
    commands += [["score", "--method", METHODS[number % len(METHODS)]] for number in range(runs - 1)]

    phase, counts, login = FORKS.RawValue("i", _IDLE), FORKS.Queue(), lab.network().connection()
    for number in range(READERS):
        FORKS.Process(target=_read, args=(login, ids, f"{seed} {number}", phase, counts), daemon=True).start()
    try:
        for _ in range(READERS):
            counts.get(timeout=120)
        for words in commands:
            job = lab.start(*words)
            for step, then in (("lease/take", _RUNNING), ("suggestions/update", _WRITING), ("runs/end", _IDLE)):
                job.follow(lambda steps, step=step: steps[-1:] == [step])
                phase.value = then
            assert job.wait() == 0, job.output
    finally:
        phase.value = _OVER
    changed = lab.cypher(f"MATCH (r:TiecastRun) RETURN r.changed ORDER BY r.id DESC LIMIT {runs}")
    assert all(edges for (edges,) in changed), "a run changed no list"
    found = sum((counts.get(timeout=120) for _ in range(READERS)), Counter())
    return {"runs": runs, "edges changed": sum(edges for (edges,) in changed)} | dict.fromkeys(FAULTS, 0) | found


def _read(login, ids, seed, phase, counts):
    rng, reader, found, last = random.Random(seed), Reader(login), Counter(), {}
    counts.put("ready")
    while phase.value != _OVER and parent_process().is_alive():
        if phase.value == _IDLE:
            time.sleep(0.005)
            continue
        try:
            for id, listed in zip(some := rng.choices(ids, k=AT_ONCE), reader.lists(some), strict=True):
                found["reads"] += phase.value in (_RUNNING, _WRITING)
                found["while writing"] += phase.value == _WRITING
                found["changes seen"] += last.get(id, listed) != listed
                last[id] = listed
                if len(set(listed)) != 10:
                    found["twice" if len(set(listed)) < len(listed) else "short" if listed else "empty"] += 1
        except Failed as error:
            print(error, file=sys.stderr)
            found["told to retry" if "Neo.TransientError" in str(error) else "failed"] += 1
            reader = Reader(login)
    counts.put(found)


def main(folder, reads=1_000_000):
    with opened(Path(folder)) as lab:
        results = Results(lab.folder / "reads.jsonl")
        while sum(row["reads"] for row in results.rows) < int(reads):
            results.add(turn(lab, len(results.rows)))
    total = pd.DataFrame(results.rows).sum()
    print(total.to_string())
    return any(total[fault] for fault in FAULTS)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
