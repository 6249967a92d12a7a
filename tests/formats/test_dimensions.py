from datetime import datetime

import pytest
from sheets import people, read, table

from tiecast.loaders.reading import Skip

RECORD = {
    "Publication ID": "pub.100",
    "DOI": "10.5555/moon",
    "PMID": 77,
    "Title": "Moon cheese",
    "Source title": "",
    "Anthology title": "Lunar Dairy",
    "MeSH terms": "Moon; Cheese, Green",
    "Publication date": "2021-07",
    "PubYear": 2021,
    "Authors": "Quill, Ada; Ray, Bo; Fox, Cy",
    "Authors (Raw Affiliation)": "Quill, Ada (Dairy (East); Rind Lab); Ray, Bo (); Fox, Cy ()",
    "Authors Affiliations": "Quill, Ada (Nowhere College); Ray, Bo (Elsewhere Lab); Fox, Cy ()",
    "Fields of Research (ANZSRC 2020)": "3006 Food Sciences",
    "Cited references": "[Ray, B]|[ur.1.2]|Curd|2001|1|2|3|10.5555/WHEY|pub.7|9;[Fox, C]|[]|Curd|1999|||||pub.8|0",
}
JULY = 2021 + 181 / 365


@pytest.mark.parametrize("separator", [",", ";", None])
def test_an_export(tmp_path, separator):
    format, [paper] = read(tmp_path, [['About the data: "cheese" in the title'], *table(RECORD)], separator)
    assert (format, paper.title, paper.time, paper.venue) == ("dimensions", "Moon cheese", JULY, "Lunar Dairy")
    assert people(paper) == [("Ada Quill", "Dairy (East); Rind Lab"), ("Bo Ray", "Elsewhere Lab"), ("Cy Fox", None)]
    assert paper.keywords == ["Moon", "Cheese, Green", "Food Sciences"]
    assert paper.references == ["doi:10.5555/whey", "dimensions:pub.8"]
    assert paper.source_ids == ["dimensions:pub.100", "pmid:77"]


@pytest.mark.parametrize(
    ("date", "time"),
    [("Jul-21", JULY), ("1 July 2021", JULY), (datetime(2021, 7, 1), JULY), ("", 2021), ("2020-12-30", 2021)],
)
def test_dates(tmp_path, date, time):
    assert read(tmp_path, table({**RECORD, "Publication date": date}), None)[1][0].time == time


def test_a_date_in_either_order_needs_the_option(tmp_path):
    rows = table({**RECORD, "Publication date": "01/07/2021"})
    assert "--dates" in str(read(tmp_path, rows)[1][0].error)
    assert read(tmp_path, rows, dates="day-first")[1][0].time == JULY


def test_affiliations_of_other_names_are_left(tmp_path):
    [paper] = read(tmp_path, table({**RECORD, "Authors": "Quill, Ada; Owl, Di; Fox, Cy"}))[1]
    assert [one.affiliation for one in paper.authors] == [None] * 3


def test_rows_that_are_no_papers(tmp_path):
    found = read(tmp_path, [*table({**RECORD, "Authors": ""}), ["Exported on Monday"]])[1]
    assert found == [Skip("no authors"), Skip("not a paper: a note")]
