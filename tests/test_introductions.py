"""The file that an analyst sends to deans."""

from datetime import date, datetime

import openpyxl
import pandas as pd
import pytest
from helpers import links

from tiecast.api import UsageError

FORMULA, MARKUP = "=1+1", "<script>alert(1)</script>"


@pytest.fixture
def scored(network):
    """A star, whose four tips are suggested to each other."""
    people = [
        ("a", FORMULA, "Physics", "a@example.org?bcc=x", "Yale University"),
        ("b", MARKUP, "Law", "b@example.org", "Yale Univ."),
        ("c", "Cy", None, None, None),
        ("d", "Di", None, None, None),
    ]
    columns = ["id", "name", "department", "email", "affiliation"]
    network.load(pd.DataFrame(people, columns=columns), links("x a", "x b", "x c", "x d"))
    network.score(method="adamic-adar")
    return network


def pairs(network, path, **how):
    count = network.introductions(path, **how)
    rows = list(openpyxl.load_workbook(path)["Introductions"].values)[1:]
    assert count == len(rows)
    return sorted("".join(sorted(row[-2:])) for row in rows)


def test_each_pair_once_by_unit_and_text_stays_text(scored, tmp_path, cli):
    path = tmp_path / "out.xlsx"
    assert pairs(scored, path) == ["ab", "ac", "ad", "bc", "bd", "cd"]
    book = openpyxl.load_workbook(path)
    assert [row[0] for row in book["Overview"].values] == [
        "Department", "Law, Yale University", "Physics, Yale University", "No department"
    ]  # fmt: skip
    assert all(cell.data_type != "f" for row in book["Introductions"] for cell in row)
    [row] = [row for row in book["Introductions"].values if set(row[-2:]) == {"a", "b"}]
    assert {FORMULA, MARKUP, "Physics", "Law", "b@example.org", "Yale University"} <= set(row)
    assert row[9]

    done = cli(
        "export", "introductions", "--by", "institution", "--new-since", "2001-01-01", "-o", tmp_path / "out.html"
    )
    page = (tmp_path / "out.html").read_text()
    assert "6 pairs" in done.stderr
    assert page.count("<h2>") == 2 and page.count("<b>") == 12
    assert "<script" not in page and "&lt;script&gt;" in page
    assert 'href="mailto:a@example.org%3Fbcc%3Dx"' in page


def test_wishes_and_dates_leave_pairs_out(scored, cypher, tmp_path):
    path = tmp_path / "out.xlsx"
    scored.hide("d")
    scored.dismiss("b", "a")
    assert pairs(scored, path) == ["ac", "bc"]
    cypher("MATCH ()-[s:SUGGESTED]->() SET s.since = datetime('2020-05-02T00:00Z')")
    cypher("MATCH ({id: 'c'})-[s:SUGGESTED]->({id: 'b'}) SET s.since = datetime('2019-01-01T00:00Z')")
    assert pairs(scored, path, new_since=date(2020, 5, 2)) == ["ac"]
    assert pairs(scored, path, new_since=datetime(2020, 5, 2, 0, 1)) == []


def test_a_wrong_call_writes_nothing(network, tmp_path):
    for name, how in [("out.pdf", {}), ("out.html", {"by": "floor"}), ("out.html", {"new_since": "yesterday"})]:
        with pytest.raises(UsageError):
            network.introductions(tmp_path / name, **how)
    assert list(tmp_path.iterdir()) == []
    assert network.introductions(tmp_path / "out.html") == 0
