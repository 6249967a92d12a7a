import pytest
from sheets import read, table

from tiecast.core.errors import InputError
from tiecast.loaders.reading import Skip

RECORD = {
    "Lens ID": "000-000-000-000-01X",
    "Title": "Moon <i>cheese</i>",
    "Date Published": "2021-02-01",
    "Publication Year": 2021,
    "Publication Type": "journal article",
    "Source Title": "Lunar Dairy",
    "Author/s": "Ada Quill; null Bo; Moon Study Group",
    "Keywords": "moon",
    "Fields of Study": "Food science",
    "PMID": "",
    "References": "000-000-000-000-002; 000-000-000-000-003",
}


@pytest.mark.parametrize("separator", [",", "\t", None])
def test_an_export(tmp_path, separator):
    format, [paper, issue] = read(tmp_path, table(RECORD, {**RECORD, "Publication Type": "journal issue"}), separator)
    assert (format, paper.title, paper.time, paper.venue) == ("lens", "Moon cheese", 2021 + 31 / 365, "Lunar Dairy")
    assert [(one.name, one.group) for one in paper.authors] == [
        ("Ada Quill", False),
        ("Bo", False),
        ("Moon Study Group", True),
    ]
    assert paper.keywords == ["moon", "Food science"]
    assert paper.references == ["lens:000-000-000-000-002", "lens:000-000-000-000-003"]
    assert paper.source_ids == ["lens:000-000-000-000-01X"]
    assert issue == Skip("not a paper: journal issue")


def test_an_export_without_the_author_column(tmp_path):
    with pytest.raises(InputError, match="row 1: this export from Lens has no author column"):
        read(tmp_path, table({name: value for name, value in RECORD.items() if name != "Author/s"}))
