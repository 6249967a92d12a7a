"""The commands and the examples, as real processes."""

import csv
import json
import os
import socket
import subprocess
import sys
from pathlib import Path
from unittest.mock import ANY

import pandas as pd
import pytest
from helpers import links

from tiecast.core.settings import cache_folder
from tiecast.server.local import LocalServer

EXAMPLES = sorted((Path(__file__).parents[1] / "examples").glob("read_*.py"))
PAPERS = (
    "id,title,authors,author_ids,year\np1,Moss,=Zoë Wren; Bo Ibis,007; b,2020\np2,Moss,Bo Ibis; Cy Dodo,b; c,2021\n"
)


def test_run_then_read_it_back(network, cli, file, tmp_path):
    done = cli("run", file(PAPERS), file("id,name,orcid\nc,Cy Dodo,0000-0002-1825-0097", "people.csv"))
    assert "1 co-author in common, Bo Ibis" in done.stdout
    assert "MATCH (:Scholar {id: $id})" in done.stdout
    assert network.connection().password not in done.stdout + done.stderr

    listed = json.loads(cli("suggest", "dodo, CY", "--json").stdout)
    assert [item["id"] for item in listed["items"]] == ["007"]
    assert network.suggest("https://orcid.org/0000-0002-1825-0097").scholar.id == "c"
    assert "Cy Dodo" in cli("suggest", "Dodo", status=1).stderr

    status = json.loads(cli("status", "--json").stdout)
    assert list(status) == [
        "scholars",
        "papers",
        "authorships",
        "ties",
        "interactions",
        "tags",
        "suggestions",
        "last_run",
    ]
    assert (status["suggestions"], status["last_run"]["state"]) == (2, "done")

    cli("export", "suggestions", "-o", tmp_path / "out.csv")
    header, first, _ = csv.reader((tmp_path / "out.csv").read_text("utf-8").splitlines())
    assert header == ["source_id", "source_name", "target_id", "target_name", "rank", "score", "reason"]
    assert first[:5] == ["007", "'=Zoë Wren", "c", "Cy Dodo", "1"]
    network.export("authorships", tmp_path / "out.parquet")
    assert pd.read_parquet(tmp_path / "out.parquet").iloc[0].to_dict() == {
        "paper_id": "p1",
        "position": 1,
        "name": "=Zoë Wren",
        "scholar_id": "007",
    }


def test_load_reports_as_json(network, cli, file):
    path = file("source,target\na,b\nc,c")
    assert json.loads(cli("load", path, "--json").stdout) == [
        {
            "file": str(path),
            "format": "csv",
            "records": 2,
            "loaded": 1,
            "skipped": {"links a person to themselves": 1},
            "read_as": ANY,
        }
    ]


def test_exit_statuses(network, cli, tmp_path):
    assert "no such file" in cli("load", tmp_path / "missing.csv", status=1).stderr
    assert "cannot be written" in cli("export", "suggestions", "-o", tmp_path / "no/out.csv", status=1).stderr
    assert "adamic-adar" in cli("score", "--method", "magic", status=2).stderr
    assert ".csv, .xlsx or .parquet" in cli("export", "suggestions", "-o", tmp_path / "out.txt", status=2).stderr


def test_help_imports_nothing_heavy():
    code = "import sys, tiecast.cli; print(*{'neo4j', 'numpy', 'pandas', 'pyarrow', 'xgboost'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""


def test_the_environment_names_another_server(network, cli, tmp_path):
    network.load(links("a b"))
    login = dict(line.split("=") for line in cli("db", "env").stdout.splitlines())
    assert list(login) == ["NEO4J_URI", "NEO4J_USERNAME", "NEO4J_PASSWORD"]
    assert json.loads(cli("status", "--json", "--home", tmp_path, **login).stdout)["ties"] == 1
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_the_examples_read_a_list(network, example):
    network.run(links("a b", "b c"))
    found = network.connection()
    login = {"NEO4J_URI": found.uri, "NEO4J_USERNAME": found.username, "NEO4J_PASSWORD": found.password}
    printed = subprocess.check_output([sys.executable, example, "a"], env=os.environ | login, text=True)
    assert printed == "c: 1 connection in common, b.\n"


def test_the_demo_uses_its_own_home_and_stops_its_server(server, cli, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        elsewhere = f"bolt://127.0.0.1:{closed.getsockname()[1]}"
        done = cli("demo", XDG_DATA_HOME=str(tmp_path), TIECAST_CACHE=str(cache_folder()), NEO4J_URI=elsewhere)
    assert "5,000 suggestions for 500 of 500 people" in done.stdout
    assert "made up" in done.stdout
    local = LocalServer(tmp_path / "tiecast/demo", server.settings.server)
    assert local.folder.exists()
    assert local.process() is None
