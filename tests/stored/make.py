"""Writes the stored network of the current format, from made-up records: `python tests/stored/make.py`.

Once a format is released its file never changes, so that later releases prove that they can open it.
"""

import tempfile
from pathlib import Path

import pandas as pd

from tiecast.api import Tiecast
from tiecast.cypher.schema import FORMAT

NAMES = {
    "ann": "Ann Wren", "bo": "Bo Lark", "bo2": "B. Lark", "cy": "Cy Kite", "di": "Di Rook", "ed": "Ed Tern",
    "flo": "Flo Ibis", "gus": "Gus Heron", "hal": "Hal Finch", "ida": "Ida Egret",
}  # fmt: skip
TEAMS = ["ann bo", "bo cy", "bo2 di", "bo ed", "cy di", "di flo", "ed gus", "ann hal", "bo ida", "flo gus", "ed flo"]


def papers():
    rows = [
        {
            "id": f"p{number}",
            "title": f"On the {['mosses', 'ferns', 'reeds'][number % 3]} of bog {number}",
            "authors": [NAMES[id] for id in team.split()],
            "author_ids": team.split(),
            "year": 2015 + number,
            "venue": "Made-up Letters",
            "keywords": ["bogs"],
            "references": [f"p{number // 2}"],
        }
        for number, team in enumerate(TEAMS)
    ]
    return pd.DataFrame(rows)


def fill(network, folder):
    """A little of everything that is stored."""
    staff = folder / "staff.csv"
    rows = (f"{id},{NAMES[id]},Botany,Made-up University,{id}@example.org\n" for id in NAMES if id != "bo2")
    staff.write_text("id,name,department,affiliation,email\n" + "".join(rows))
    network.load(
        papers(),
        pd.DataFrame({"source": ["cy"], "target": "gus", "time": "2021-05-01"}),
        pd.DataFrame({"source": ["ann", "di"], "kind": "read", "item": "p4", "time": "2022-01-01"}),
        pd.DataFrame({"source": ["ann", "flo"], "tag": "peat"}),
        staff=staff,
        source="made-up",
    )
    network.merge("bo", "bo2")
    network.split("ed", "p10")
    network.hide("hal")
    network.erase("ida")
    network.score(method="adamic-adar")
    network.dismiss("ann", "cy")
    network.accept("ann", "di")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Tiecast(home, local=True) as network:
        try:
            fill(network, Path(home))
            print(network.backup(Path(__file__).with_name(f"format-{FORMAT}.backup")))
        finally:
            network.stop_server()
