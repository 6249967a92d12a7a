import json

import pytest
from helpers import entries

from tiecast.core.records import Author, Paper
from tiecast.loaders.reading import Skip

WORK = {
    "DOI": "10.5555/tides",
    "type": "journal-article",
    "title": ["Tides &amp;amp; <i>Moons</i>"],
    "subtitle": ["A Survey"],
    "container-title": ["Imaginary Oceans"],
    "created": {"date-parts": [[2023, 5, 6]]},
    "issued": {"date-parts": [[2021, 2.0]]},
    "abstract": "<jats:title>Abstract</jats:title><jats:p>It rose.</jats:p><jats:p>It fell.</jats:p>",
    "subject": ["Oceans"],
    "author": [
        {
            "given": "Zoë",
            "family": "van Quill",
            "suffix": "Jr.",
            "ORCID": "http://orcid.org/0000-0002-1825-0097",
            "affiliation": [{"name": "Salt &amp; Sand"}, {"id": []}],
        },
        {"name": "The Tide Group"},
    ],
    "editor": [{"given": "Ed", "family": "Moss"}],
    "reference": [{"key": "1", "DOI": "10.5555/EBB"}, {"key": "2", "unstructured": "A letter"}],
}
PAPER = Paper(
    "Tides & Moons: A Survey",
    [
        Author("Zoë van Quill Jr.", None, "Salt & Sand", ["orcid:0000-0002-1825-0097"], "van Quill Jr."),
        Author("The Tide Group", group=True),
    ],
    time=2021 + 31 / 365,
    venue="Imaginary Oceans",
    abstract="It rose. It fell.",
    doi="10.5555/tides",
    keywords=["Oceans"],
    references=["doi:10.5555/ebb"],
)


@pytest.fixture
def read(tmp_path):
    def read(*documents, format="crossref"):
        path = tmp_path / "export"
        path.write_text("\n".join(map(json.dumps, documents)))
        found, records = entries(path)
        assert found == format
        return records

    return read


@pytest.mark.parametrize(
    ("documents", "count"),
    [
        ([{"message-type": "work", "message": WORK}], 1),
        ([{"message-type": "work-list", "message": {"items": [WORK, WORK], "total-results": 2}}], 2),
        ([{"message-type": "work-list", "message": {"items": []}}], 0),
        ([{"items": [WORK]}], 1),
        ([[WORK, WORK]], 2),
        ([WORK, WORK], 2),
    ],
)
def test_every_layout(read, documents, count):
    assert read(*documents) == [PAPER] * count


@pytest.mark.parametrize(
    ("field", "names"),
    [
        ("Ann B. Fern", ["Ann B. Fern"]),
        ("FERN, ANN B.", ["ANN B. FERN"]),
        ("de la Fern, Ann Bea", ["Ann Bea de la Fern"]),
        ("Ann B. Fern, Bo Reed, Ca", ["Ann B. Fern", "Bo Reed"]),
    ],
)
def test_whole_names_in_the_family_field(read, field, names):
    [paper] = read(WORK | {"author": [{"family": field}]})
    assert [one.name for one in paper.authors] == names


def test_a_preprint_and_an_undated_work(read):
    undated = WORK | {"issued": {"date-parts": [[None]]}, "container-title": []}
    first, second = read(undated | {"posted": {"date-parts": [[2020]]}, "institution": [{"name": "seaRxiv"}]}, undated)
    assert (first.time, first.venue, second.time, second.venue) == (2020, "seaRxiv", None, None)


def test_skips_and_a_bad_record(read):
    changes = [{"author": 3}, {"type": "peer-review"}, {"author": None}, {"title": []}, {}]
    bad, *rest = read(*(WORK | change for change in changes))
    assert "10.5555/tides" in bad.error.cause and "$.author" in bad.error.cause
    assert json.loads(bad.text)["author"] == 3
    assert rest == [Skip("not a paper: peer review"), Skip("no authors"), Skip("no title"), PAPER]


def test_a_papers_table_with_dois_is_not_claimed(read):
    read({"id": "p1", "title": "Tides", "authors": ["Bo Reed"], "DOI": "10.5555/tides"}, format="jsonl")
