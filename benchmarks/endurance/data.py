"""Editions of a fictional network's files. A later one adds records, changes some and lacks others."""

import random
import shutil

import pandas as pd

from tiecast.scheduler import fiction


def tables(folder, people):
    """The scholars, and the papers in the order of time."""
    return [pd.read_csv(path, dtype=str) for path in fiction.write(folder / "fiction", people)]


def with_ids(folder, people, later=False):
    """All five tables. The later edition has few enough new ties that the model is kept."""
    scholars, papers = tables(folder, people)
    rng, ids = random.Random(0), scholars.id.tolist()
    events = pd.DataFrame([(*rng.sample(ids, 2), rng.randrange(2016, 2024)) for _ in range(people // 2)])
    events.columns = ["source", "target", "time"]
    found = {
        "scholars": scholars,
        "papers": papers.head(int(len(papers) * (1 if later else 0.92))),
        "links": events.iloc[::3],
        "interactions": events.iloc[1::3].assign(kind="message"),
        "tags": events.drop(columns="target").assign(tag=[f"topic {rng.randrange(12)}" for _ in events.index]),
    }
    if later:
        scholars.loc[::15, "affiliation"] = "Shangri-La Seminary"
        found = {name: _thinned(table) for name, table in found.items()}
    return [_written(folder, found)]


def with_names(folder, people, later=False):
    """Papers without any id, some with initials and some twice, and a staff list. The later edition has a new model."""
    scholars, papers = tables(folder, people)
    papers = papers.drop(columns=["id", "author_ids"])
    papers["title"] += [f", part {number}" for number in papers.index]
    short = papers.authors.str.replace(r"(^|; )(\w)\w+", r"\1\2.", regex=True)
    copies = papers.assign(authors=short, title=papers.title.str.upper()).iloc[::20]
    papers.loc[3::7, "authors"] = short
    staff = scholars.assign(id="staff-" + scholars.id, email=scholars.id + "@example.org")
    if later:
        staff.loc[5::40, "id"] += "-renewed"
        staff.loc[::25, "department"] = "Unicorn Husbandry"
        papers, staff = _thinned(papers), _thinned(staff.head(int(people * 0.7)))
    else:
        papers, staff = papers.head(int(len(papers) * 0.8)), staff.head(int(people * 0.6))
    staff.to_csv(folder / "staff.csv", index=False)
    return [_written(folder, {"papers": papers, "copies": copies}), "--staff", folder / "staff.csv"]


def _thinned(table):
    return table.drop(table.index[7::30])


def _written(folder, found):
    shutil.rmtree(folder := folder / "input", ignore_errors=True)
    folder.mkdir()
    for name, table in found.items():
        table.to_csv(folder / f"{name}.csv", index=False)
    return folder
