import gzip
import json

import pytest
from helpers import entries
from openalex_stand_in import authorship, work
from sheets import people

from tiecast.core.records import Author, Paper
from tiecast.loaders.reading import Skip

WORK = work(
    1,
    [1],
    doi="https://doi.org/10.5555/moon",
    ids={"pmid": "https://pubmed.ncbi.nlm.nih.gov/77"},
    primary_location={"source": {"display_name": "Lunar Dairy"}},
    abstract_inverted_index={"is": [1], "Cheese": [0], "cheese.": [10**15]},
    keywords=[{"display_name": "Rind"}],
    mesh=[{"descriptor_name": "Moon"}],
    concepts=[{"display_name": "Art", "score": 0.9}],
    referenced_works=["https://openalex.org/W7"],
)
PAPER = Paper(
    "Moon cheese, part 1",
    [Author("Ann Tester1", None, "Nowhere College", ["orcid:0000-0000-0000-0001", "openalex:A1"])],
    time=2024.0,
    venue="Lunar Dairy",
    abstract="Cheese is cheese.",
    doi="10.5555/moon",
    keywords=["Rind", "Moon"],
    references=["openalex:W7"],
    source_ids=["openalex:W1", "pmid:77"],
)


def read(folder, *documents):
    (folder / "works").write_bytes(gzip.compress("\n".join(map(json.dumps, documents)).encode()))
    format, records = entries(folder / "works")
    assert format == "openalex"
    return records


@pytest.mark.parametrize(
    ("documents", "count"),
    [
        ([WORK], 1),
        ([WORK, WORK], 2),
        ([[WORK, WORK]], 2),
        ([{"meta": {}, "results": [WORK, WORK]}], 2),
        ([[{"results": [WORK]}, {"results": [WORK]}]], 2),
        ([{"meta": {"db_response_time_ms": 1}, "results": []}], 0),
    ],
)
def test_each_container(tmp_path, documents, count):
    assert read(tmp_path, *documents) == [PAPER] * count


def test_the_old_schema(tmp_path):
    old = {
        "display_name": "Moon cheese",
        "publication_year": 2019,
        "host_venue": {"display_name": "Lunar Dairy"},
        "authorships": [
            {"author": {"display_name": "Ada Quill"}, "institutions": [{}], "raw_affiliation_string": "East"}
        ],
        "abstract_inverted_index": json.dumps({"IndexLength": 2, "InvertedIndex": {"green": [1], "Very": [0]}}),
        "concepts": [{"display_name": "Dairy", "score": "0.8"}, {"display_name": "Art", "score": 0}],
    }
    [paper] = read(tmp_path, old)
    assert (paper.time, paper.venue, paper.abstract, paper.keywords) == (2019, "Lunar Dairy", "Very green", ["Dairy"])
    assert people(paper) == [("Ada Quill", "East")]


@pytest.mark.parametrize("nobody", [9999999999, 5317838346])
def test_placeholder_authors_are_nobody(tmp_path, nobody):
    profile = {**authorship(1, name="Deleted Author")["author"], "id": f"https://openalex.org/A{nobody}"}
    listed = [{"author": profile}, {"author": profile, "raw_author_name": "Quill, Ada"}, {"raw_author_name": "Bo Ray"}]
    [paper] = read(tmp_path, work(1, authorships=listed))
    assert people(paper) == [("Ada Quill", None), ("Bo Ray", None)]


@pytest.mark.parametrize(
    ("printed", "name", "ids"),
    [("Quill AB", "Ada B. Quill", 2), ("Ада Квилл", "Ada B. Quill", 2), ("Zed Quill", "Zed Quill", 1)],
)
def test_a_profile_that_the_print_contradicts_gives_no_name_or_orcid(tmp_path, printed, name, ids):
    [paper] = read(tmp_path, work(1, authorships=[{**authorship(1, name="Ada B. Quill"), "raw_author_name": printed}]))
    assert (paper.authors[0].name, len(paper.authors[0].source_ids)) == (name, ids)


def test_an_organisation_is_a_group(tmp_path):
    [paper] = read(tmp_path, work(1, authorships=[{"author": {"display_name": "Moon, Inc", "type": "organization"}}]))
    assert paper.authors == [Author("Moon, Inc", group=True)]


def test_every_record_is_accounted_for(tmp_path):
    huge = work(6, abstract_inverted_index={"x" * 10_000: list(range(10_000))})
    records = [work(1, is_paratext=True), work(2, type="peer-review"), work(3, []), work(4, title=None)]
    *skips, shape, size, last = read(tmp_path, *records, work(5, authorships="Ada"), huge, WORK)
    assert skips == list(map(Skip, ["not a paper: paratext", "not a paper: peer review", "no authors", "no title"]))
    assert (shape.error.row, json.loads(shape.text)["authorships"]) == (5, "Ada")
    assert "abstract is longer" in size.error.cause
    assert last == PAPER


def test_other_entities_are_no_papers(tmp_path):
    assert read(tmp_path, authorship(1)["author"]) == [Skip("not a paper: another kind of OpenAlex record")]


def test_the_own_papers_table_is_not_claimed(tmp_path):
    (tmp_path / "own").write_text(json.dumps({"id": WORK["id"], "title": "Moon cheese", "authors": ["Ada Quill"]}))
    assert entries(tmp_path / "own")[0] == "jsonl"
