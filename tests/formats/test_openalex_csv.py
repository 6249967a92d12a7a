import pytest
from sheets import people, read, table

from tiecast.loaders.reading import Skip

DOTTED = {
    "id": "https://openalex.org/W1",
    "display_name": "Moon cheese",
    "publication_date": "2021-02-01",
    "primary_location.source.display_name": "Lunar Dairy",
    "authorships.author.display_name": "Ada Quill|Bo Ray",
    "authorships.author.id": "https://openalex.org/A1|https://openalex.org/A2",
    "authorships.author.orcid": "None|https://orcid.org/0000-0000-0000-0002",
    "referenced_works": "https://openalex.org/W7|https://openalex.org/W8",
    "is_paratext": "False",
}
OLDEST = "id,display_name,publication_date,primary_location_display_name,author_names,author_ids,author_orcids"
CURRENT = "Work ID,Title,Date,Source,Author,Author IDs,ORCID"


@pytest.mark.parametrize("separator", [",", ";", None])
@pytest.mark.parametrize(
    "header",
    [list(DOTTED), f"{OLDEST},referenced_works,is_paratext".split(","), f"{CURRENT},Cites,Is paratext".split(",")],
)
def test_each_set_of_column_names(tmp_path, header, separator):
    rows = table(DOTTED, {**DOTTED, "is_paratext": True})[1:]
    format, [paper, cover] = read(tmp_path, [header, *rows], separator)
    assert format == "openalex-csv"
    assert (paper.title, paper.time, paper.venue) == ("Moon cheese", 2021 + 31 / 365, "Lunar Dairy")
    assert people(paper) == [
        ("Ada Quill", None, "openalex:A1"),
        ("Bo Ray", None, "orcid:0000-0000-0000-0002", "openalex:A2"),
    ]
    assert (paper.source_ids, paper.references) == (["openalex:W1"], ["openalex:W7", "openalex:W8"])
    assert cover == Skip("not a paper: paratext")


@pytest.mark.parametrize("names", ["Ada Quill|Bo Ray", "Ada Quill; Bo Ray"])
def test_the_default_columns(tmp_path, names):
    record = {"Title": "Moon cheese", "Author": names, "Year": 2021, "Citation count": 0, "Open access": "Open Access"}
    [paper] = read(tmp_path, table(record))[1]
    assert (paper.time, people(paper)) == (2021, [("Ada Quill", None), ("Bo Ray", None)])


@pytest.mark.parametrize(
    ("places", "expected"),
    [("East|West", ["East", "West"]), ("|West", [None, "West"]), ("East|North|West", [None] * 2)],
)
def test_affiliations_are_kept_only_where_they_line_up(tmp_path, places, expected):
    [paper] = read(tmp_path, table({**DOTTED, "authorships.institutions.display_name": places}))[1]
    assert [one.affiliation for one in paper.authors] == expected


def test_a_short_list_of_orcids_and_a_placeholder(tmp_path):
    changed = {"authorships.author.orcid": "0000-0000-0000-0002", "authorships.author.id": "A1|A9999999999"}
    assert people(read(tmp_path, table({**DOTTED, **changed}))[1][0]) == [("Ada Quill", None, "openalex:A1")]
