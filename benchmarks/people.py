"""How well people come back from a papers table when its `author_ids` are withheld.

python benchmarks/people.py PAPERS.parquet

It loads the table twice: with full names, and with initials beside a staff list of 500 of its people.
"""

import json
import sys
import tempfile
import time
from pathlib import Path

import pandas as pd

from tiecast.api import Tiecast

STAFF = 500


def loaded(papers: pd.DataFrame, staff: pd.DataFrame | None = None) -> tuple[pd.DataFrame, pd.DataFrame, float]:
    """Each authorship's scholar beside its true person, the matches sheet, and the seconds that loading took."""
    with tempfile.TemporaryDirectory() as folder:
        network, sheet = Tiecast(folder, local=True), Path(folder, "sheet.parquet")
        lists = [] if staff is None else [Path(folder, "staff.csv")]
        if staff is not None:
            staff.to_csv(lists[0], index=False)
        try:
            network.connection()
            began = time.perf_counter()
            network.load(papers.drop(columns="author_ids"), staff=lists)
            seconds, tables = round(time.perf_counter() - began, 1), []
            for table in ("authorships", "matches"):
                network.export(table, sheet)
                tables.append(pd.read_parquet(sheet))
        finally:
            network.stop_server()
    truth = papers[["id", "author_ids"]].explode("author_ids").set_axis(["paper_id", "person"], axis=1)
    return tables[0].merge(truth.assign(position=truth.groupby("paper_id").cumcount() + 1)), tables[1], seconds


def by_full_names(papers: pd.DataFrame) -> dict[str, float]:
    found, _, seconds = loaded(papers)
    alone = found.groupby("scholar_id").person.transform("nunique") == 1
    whole = found.groupby("person").scholar_id.nunique() == 1
    exact = whole & alone.groupby(found.person).all()
    return {"one scholar": round(whole.mean(), 4), "and nobody else's": round(exact.mean(), 4), "seconds": seconds}


def by_staff_list(papers: pd.DataFrame) -> dict[str, float]:
    people = papers[["author_ids", "authors"]].explode(["author_ids", "authors"]).drop_duplicates("author_ids")
    people = people.sample(STAFF, random_state=0)
    parts = people.authors.str.rpartition(" ")
    staff = pd.DataFrame({"Staff ID": people.author_ids, "First name": parts[0], "Last name": parts[2]})
    cut = papers.authors.map(lambda names: [f"{name.split()[-1]}, {name[0]}." for name in names])
    found, matches, _ = loaded(papers.assign(authors=cut), staff)
    main = found.value_counts(["scholar_id", "person"]).reset_index().drop_duplicates("scholar_id")
    matched = matches[matches.status == "matched"].merge(main)
    return {"matched": len(matched) / STAFF, "right": round((matched.staff_id == matched.person).mean(), 4)}


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    table = pd.read_parquet(sys.argv[1])
    print(json.dumps(by_full_names(table) | by_staff_list(table)))
