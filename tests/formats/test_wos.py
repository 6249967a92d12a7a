import openpyxl
import pytest
from helpers import entries

from tiecast.core.errors import InputError
from tiecast.core.options import ReadOptions
from tiecast.core.records import Author, Paper
from tiecast.loaders.file import File
from tiecast.loaders.formats import wos
from tiecast.loaders.reading import Skip

FIELDS = {
    "PT": ["J"],
    "AU": ["Quill, Z", "Reed, B"],
    "AF": ["Quill, Zoë", "Reed, Bo"],
    "CA": ["Kite Watch"],
    "TI": ['"Kites" in wind'],
    "SO": ["IMAGINARY KITES"],
    "DE": ["kites; wind"],
    "C1": ["[Quill, Zoë; Reed, Bo] Wind Univ, Utopia.", "[Reed, Bo] Sail Univ, Utopia."],
    "RI": ["; Reed, Bo/A-0001-2020"],
    "OI": ["Reed, Bo/0000-0000-0000-0002; Quill, Zoe/0000-0000-0000-0001"],
    "CR": ["Sol A, 1999, KITES, DOI [10.5555/Old, DOI 10.5555/OLD]", "Li Y, 1998, SAILS"],
    "PD": ["JUL 2"],
    "PY": ["2020"],
    "DI": ["10.5555/k"],
    "PM": ["42"],
    "UT": ["WOS:007"],
}
PAPER = Paper(
    '"Kites" in wind',
    [
        Author("Zoë Quill", None, "Wind Univ, Utopia", ["orcid:0000-0000-0000-0001"], "Quill"),
        Author(
            "Bo Reed",
            None,
            "Wind Univ, Utopia; Sail Univ, Utopia",
            ["orcid:0000-0000-0000-0002", "wos:A-0001-2020"],
            "Reed",
        ),
        Author("Kite Watch", group=True),
    ],
    time=2020.5,
    venue="IMAGINARY KITES",
    doi="10.5555/k",
    keywords=["kites", "wind"],
    references=["doi:10.5555/old"],
    source_ids=["wos:007", "pmid:42"],
)
HEADER, ROW = "\t".join(FIELDS), "\t".join(map("; ".join, FIELDS.values()))


def plain(*records):
    body = ("".join(f"{tag} " + "\n   ".join(lines) + "\n" for tag, lines in one.items()) for one in records)
    return "\ufeffFN Clarivate Analytics Web of Science\nVR 1.0\n" + "".join(f"{one}ER\n\n" for one in body) + "EF"


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        path = tmp_path / "export"
        path.write_bytes(text.encode(encoding))
        format, records = entries(path)
        assert format in ("wos", "wos-table")
        return records

    return read


def test_plain_exports_may_be_joined(read):
    wrapped = FIELDS | {"TI": ['"Kites"', "in wind"], "RI": ["Reed,", "Bo/A-0001-2020"]}
    anonymous = {"PT": ["J"], "AU": ["[Anonymous]"], "TI": ["News"]}
    assert read(plain(FIELDS) + plain(wrapped, anonymous)) == [PAPER, PAPER, Skip("no authors")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_tab_separated(read, encoding):
    resaved = ROW.replace('"Kites" in wind', '"""Kites"" in wind"')
    assert read(f"{HEADER}\r\n{ROW}\t\r\n\r\n{HEADER}\r\n{resaved}\r\n", encoding) == [PAPER, PAPER]


def test_the_excel_export_and_a_csv_saved_from_it(read, tmp_path):
    names = ["Author Full Names", "Article Title", "Publication Year", "Pubmed Id", "UT (Unique WOS ID)"]
    book = openpyxl.Workbook()
    book.active.append(names)
    book.active.append(["Reed, Bo", "Kites", 2020.0, 42.0, "WOS:007"])
    book.save(tmp_path / "saved.xlsx")
    paper = Paper("Kites", [Author("Bo Reed", family="Reed")], time=2020, source_ids=["wos:007", "pmid:42"])
    assert entries(tmp_path / "saved.xlsx") == ("wos-table", [paper])
    assert read(",".join(names) + '\n"Reed, Bo",Kites,2020,42,WOS:007\n') == [paper]


@pytest.mark.parametrize(
    ("authors", "listed", "found"),
    [
        ("Li, YM; Sol, A", "Sol, Ana/1; Li, Yuming/2", "21"),
        ("Li, Yi; Li, Yu", "Li, Yu/1", "-1"),
        ("Li, Yi; Li, Yu", "Li, Y./1", "--"),
        ("Li, Y.; Li, Y.", "Li, Yi/1", "--"),
        ("Li, Y.; Sol, Ana", "Li, Yi/1; Li, Yu/2", "--"),
        ("Li, Yi; Sol, Ana", "Li, Yi/1; Sol, Ana/1", "--"),
        ("Li, Yi; Sol, Ana", "Li, Yu/1; Reed, Bo/2", "--"),
        ("Moewe, Bo; Sol, Ana Luz Vega", "Vega-Sol, Ana/1; Möwe, Bo/2", "21"),
    ],
)
def test_orcids_are_matched_by_name_unless_in_doubt(read, authors, listed, found):
    [paper] = read(plain({"AF": [authors], "TI": ["Kites"], "OI": [listed.replace("/", "/0000-0000-0000-000")]}))
    assert "".join(one.source_ids[0][-1] if one.source_ids else "-" for one in paper.authors) == found


@pytest.mark.parametrize(
    ("addresses", "places"),
    [(["Wind Univ."], ["Wind Univ", "Sail Univ"]), (["Wind Univ.", "Sail Univ."], [None, "Sail Univ"])],
)
def test_old_addresses_without_names(read, addresses, places):
    old = {"AU": ["Li, Y", "Sol, A"], "TI": ["Kites"], "C1": addresses, "RP": ["Sol, A (reprint author), Sail Univ."]}
    assert [one.affiliation for one in read(plain(old))[0].authors] == places


def test_early_access_gives_the_date(read):
    assert read(plain({"AU": ["Li, Y"], "TI": ["Kites"], "EA": ["JAN 2021"]}))[0].time == 2021


@pytest.mark.parametrize("lost", [2, 20])
def test_a_cut_file_is_refused(read, lost):
    with pytest.raises(InputError, match="cut short"):
        read(plain(FIELDS)[:-lost])


def test_a_short_row_is_bad(read):
    good, bad = read(f"{HEADER}\n{ROW}\n{ROW[:90]}")
    assert (good, bad.error.row) == (PAPER, 3)
    assert "cut short" in bad.error.cause


def test_a_plain_table_with_like_column_names_is_not_claimed(tmp_path):
    (path := tmp_path / "papers").write_text("Authors,Article Title,Publication Year\nBo Reed,Kites,2020\n")
    assert not wos.TABBED.recognises(File(path, ReadOptions()))
