import pytest
from sheets import people, read, table

from tiecast.core.records import Author, Paper
from tiecast.loaders.reading import Bad, Skip

NEW = {
    "Authors": "Quill A.; Van Moth B.-C.",
    "Author full names": "Quill, Ada (101); Van Moth, Bo-Cy (102)",
    "Author(s) ID": "101; 102",
    "Title": "Moon cheese",
    "Year": 2021,
    "Source title": "Lunar Dairy",
    "DOI": "10.5555/moon",
    "Authors with affiliations": "Quill A., Nowhere College, Utopia; Van Moth B.-C., Elsewhere Lab",
    "Abstract": "It is green.",
    "Author Keywords": "moon; cheese",
    "Index Keywords": "cheese; Rind",
    "Funding Text 1": "Thanks",
    "References": "Ray B., Whey, (2001), https://doi.org/10.5555/WHEY; Fox C., Curd, (1999)",
    "PubMed ID": 77,
    "Document Type": "Article",
    "EID": "2-s2.0-001",
}
PAPER = Paper(
    "Moon cheese",
    [
        Author("Ada Quill", None, "Nowhere College, Utopia", ["scopus:101"], "Quill"),
        Author("Bo-Cy Van Moth", None, "Elsewhere Lab", ["scopus:102"], "Van Moth"),
    ],
    time=2021.0,
    venue="Lunar Dairy",
    abstract="It is green.",
    doi="10.5555/moon",
    keywords=["moon", "cheese", "Rind"],
    references=["doi:10.5555/whey"],
    source_ids=["scopus:2-s2.0-001", "pmid:77"],
)
HEADER, ROW = table(NEW)


def byline(folder, names, ids="", places=""):
    record = {**NEW, "Authors": names, "Author(s) ID": ids, "Authors with affiliations": places}
    del record["Author full names"]
    return read(folder, table(record))[1][0]


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", None])
def test_an_export_saved_again(tmp_path, separator):
    rows = [["Our papers"], [], [name.upper() for name in HEADER], [""] * 3, ROW]
    assert read(tmp_path, rows, separator) == ("scopus", [PAPER])


@pytest.mark.parametrize(
    "names",
    [
        "Quill, A., Van Moth, B.-C., Jr., Ivanov, Yu.A., Ng, É.",
        "Quill A., Van Moth B.-C., Jr., Ivanov Yu.A., Ng É.",
        "Quill, A., Van Moth, B.-C., Jr.; Ivanov, Yu.A., Ng, &Eacute;.",
        "Quill A.; Van Moth B.-C., Jr.; Ivanov Yu.A.; Ng É.",
        "Quill, A.; Van Moth Jr., B.-C.; Ivanov, Yu.A.; Ng, É.",
    ],
)
def test_each_style_of_names(tmp_path, names):
    found = [(one.name, one.family) for one in byline(tmp_path, names).authors]
    assert found == [
        ("A. Quill", "Quill"),
        ("B.-C. Van Moth Jr.", "Van Moth Jr."),
        ("Yu.A. Ivanov", "Ivanov"),
        ("É. Ng", "Ng"),
    ]


@pytest.mark.parametrize(
    ("names", "ids", "expected"),
    [
        ("Quill A., Ray B.", "101;102;", [["scopus:101"], ["scopus:102"]]),
        ("Quill A., Ray B., Fox C.", "101;102;", [[], [], []]),
        ("Quill A., Ray B., Fox C.", "101;;103", [["scopus:101"], [], ["scopus:103"]]),
        ("Moon Study Group, Ray B.", "101;102;103", [[], []]),
        ("Quill A., for the Moon Study Group", "101;", [["scopus:101"], []]),
        ("Quill A.", "5.72E+10", [[]]),
        ("Quill A.", "57202100000", [[]]),
    ],
)
def test_ids_are_kept_only_where_they_line_up(tmp_path, names, ids, expected):
    assert [one.source_ids for one in byline(tmp_path, names, ids).authors] == expected


def test_a_group_is_no_person(tmp_path):
    assert [one.group for one in byline(tmp_path, "Group T.E., Moon Study Group").authors] == [False, True]


def test_affiliations_go_by_name(tmp_path):
    paper = byline(tmp_path, "Li Y., Ray B., Li Y., Fox C.", "", "Ray, B., West; Wing; Li, Y., East; Fox, C.")
    assert people(paper) == [("Y. Li", None), ("B. Ray", "West"), ("Y. Li", None), ("C. Fox", None)]


def test_full_names_in_another_order(tmp_path):
    record = {
        **NEW,
        "Author full names": "Li, Yu (102); Li, Yan (101)",
        "Authors with affiliations": "Li Y., East; Li, Yu, West",
    }
    [paper] = read(tmp_path, table(record))[1]
    assert people(paper) == [("Yan Li", "East", "scopus:101"), ("Yu Li", "West", "scopus:102")]


@pytest.mark.parametrize("separator", [",", None])
@pytest.mark.parametrize("texts", [0, 2, 4])
def test_funding_texts_that_shift_the_row(tmp_path, texts, separator):
    at = HEADER.index("Funding Text 1")
    assert read(tmp_path, [HEADER, [*ROW[:at], *["Thanks"] * texts, *ROW[at + 1 :]]], separator)[1] == [PAPER]


def test_every_row_is_accounted_for(tmp_path):
    nobody = {**NEW, "Authors": "[No author name available]", "Author full names": "", "Author(s) ID": ""}
    rows = table(nobody, {**NEW, "Document Type": "Erratum"}, {**NEW, "Year": "soon"})
    *skips, year, wide, again, paper = read(tmp_path, [*rows, [*ROW, "stray"], HEADER[::-1], ROW[::-1]])[1]
    assert skips == [Skip("no authors"), Skip("not a paper: erratum")]
    assert (year.error.row, year.error.column) == (4, "Year")
    assert isinstance(wide, Bad) and wide.text.endswith(",stray")
    assert (again, paper) == (Skip("repeats the header"), PAPER)


@pytest.mark.parametrize(
    "record",
    [
        {"id": "p1", "title": "Moon cheese", "authors": "Ada Quill", "EID": "2-s2.0-001"},
        {
            "title": "Moon cheese",
            "authors": "Ada Quill",
            "author_ids": "a",
            "Source title": "L",
            "Cited by": 1,
            "EID": 1,
        },
        {"id": "a", "name": "Ada Quill", "Title": "Dr", "EID": 7},
    ],
)
def test_own_tables_are_not_claimed(tmp_path, record):
    assert read(tmp_path, table(record))[0] == "csv"
