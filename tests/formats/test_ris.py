import pytest
from helpers import text_reader

from tiecast.core.errors import InputError
from tiecast.core.records import Author, Paper
from tiecast.loaders import limits
from tiecast.loaders.reading import Skip


def record(*lines):
    return "\n".join(["TY  - JOUR", "TI  - Kites", *lines, "ER  - \n"])


read = text_reader("ris")


@pytest.mark.parametrize(("end", "encoding"), [("\n", "utf-8"), ("\r", "utf-8-sig"), ("\r\n", "utf-16")])
def test_a_record_is_read_in_full(read, end, encoding):
    text = "Provider: Elsewhere Press\n\n" + record(
        "   in wind",
        "AU  - Quill, Zoë",
        "AU  - Kites and Sails,",
        "A2  - Editor, Ed",
        "AD  - Wind Lab, Utopia",
        "T2  - Imaginary Kites",
        "PY  - 2020",
        "DA  - JUL 2",
        "AB  - They fly.",
        "ER - positive kites too.",
        "KW  - *kites\nwind; sails",
        "DO  - https://doi.org/10.5555/k",
        "DB  - Scopus",
        "C2  - 42",
        "UR  - https://example.org/?eid=2-s2.0-17&x=1",
        "N1  - References: Sol, A., (1999) Kites, https://doi.org/10.5555/Old;\nReed, B., Sails",
    )
    assert read(text.replace("\n", end), encoding) == [
        Paper(
            "Kites in wind",
            [Author("Zoë Quill", None, "Wind Lab, Utopia", family="Quill"), Author("Kites and Sails", group=True)],
            time=2020.5,
            venue="Imaginary Kites",
            abstract="They fly. ER - positive kites too.",
            doi="10.5555/k",
            keywords=["kites", "wind", "sails"],
            references=["doi:10.5555/old"],
            source_ids=["scopus:2-s2.0-17", "pmid:42"],
        )
    ]


@pytest.mark.parametrize(
    ("date", "time"),
    [("2020/07/02/", 2020.5), ("2-5 July 2020", 2020.5), ("2020///Fall", 2020), ("2021/01/45", 2021), ("n.d.", None)],
)
def test_dates(read, date, time):
    assert read(record("A1  - Reed, B", f"Y1  - {date}"))[0].time == time


@pytest.mark.parametrize(
    ("names", "count"),
    [("B. Reed|B. Reed", 1), ("B. Reed|A. Sol|B. Reed|A. Sol", 2), ("Y. Li|A. Sol|Y. Li", 3), ("Li, Y.|Li, Y.", 2)],
)
def test_a_repeated_list_counts_once_but_namesakes_stay(read, names, count):
    assert len(read(record(*(f"AU  - {name}" for name in names.split("|"))))[0].authors) == count


@pytest.mark.parametrize(
    ("lines", "places"),
    [
        (["AD  - Wind Lab", "AD  - Sail Lab"], [None, None]),
        (["AD  - A. Sol, Wind Lab, Utopia"], [None, "Wind Lab, Utopia"]),
        (["AD  - Reed, Bo: Wind Lab, Utopia", "AD  - Reed, Bo: bo@example.org"], ["Wind Lab, Utopia", None]),
        (["M1  - (Sol A., a@example.org; Reed B.) Wind Lab"], ["Wind Lab", "Wind Lab"]),
        (["AD  - (Reed, Sol) Wind Lab"], [None, None]),
        (["C1  - Wind Lab, Elsewhere University"], [None, "Wind Lab, Elsewhere University"]),
    ],
)
def test_an_address_goes_only_to_its_authors(read, lines, places):
    [paper] = read(record("AU  - Reed, Bo", "AU  - Sol, Ana", *lines))
    assert [one.affiliation for one in paper.authors] == places


def test_ids(read):
    known, other = read(
        record("AU  - Reed, Bo", "AN  - WOS:007", "AI  - Reed, Bo; ORCID: https://orcid.org/0000-0000-0000-0001")
        + record("AU  - Reed, Bo", "AN  - 12345", "C2  - 42")
    )
    assert (known.source_ids, known.authors[0].source_ids) == (["wos:007"], ["orcid:0000-0000-0000-0001"])
    assert other.source_ids == []


def test_each_record_is_accounted_for(read):
    good = record("AU  - Reed, B")
    joined, empty, issue, unclosed, last = read(
        good.rstrip("\n") + "\ufeff" + record() + good.replace("JOUR", "JFULL") + "TY  - JOUR\n" + good
    )
    assert joined == last
    assert (empty, issue) == (Skip("no authors"), Skip("not a paper: journal issue"))
    assert (unclosed.error.cause, unclosed.text) == ("the record has no ER line", "TY  - JOUR\n")


def test_records_may_lack_a_type(read):
    assert [paper.title for paper in read("AU  - Reed, B\nTI  - Kites\nER  -\n\n" * 2)] == ["Kites", "Kites"]


def test_cut_and_oversized_records_are_refused(read, monkeypatch):
    with pytest.raises(InputError, match="row 4: the file is cut short"):
        read(record() + "TY  - JOUR\nTI  - Ki")
    monkeypatch.setattr(limits, "AUTHORS", 2)
    assert "more than 2 authors" in read(record("AU  - Reed, B; Sol, A; Li, Y"))[0].error.cause
    monkeypatch.setattr(limits, "RECORD_BYTES", 1000)
    with pytest.raises(InputError, match="record is longer"):
        read(record(*["KW  - kite"] * 200))
