import gzip

import pytest
from helpers import entries, text_reader

from tiecast.core.errors import InputError
from tiecast.core.records import Author, Paper
from tiecast.loaders import limits
from tiecast.loaders.reading import Bad, Skip

KITES = "@article{kites, author = {Reed, Bo}, title = {Kites}, year = 2020}\n"


read = text_reader("bibtex")


def test_an_entry_is_read_in_full(read):
    text = r"""Exported by hand, write to bo@example.org
    @preamble{"\newcommand{\x}{y}"}
    @String(jik = "Imaginary " # {Kites})
    %@article{old, author = {Gone, Al}, title = {Gone}}
    @ARTICLE{Quill 2020,
      Author = "Quill, Zo{\"e} and others",  % checked, twice
      title = {{F}olding $\alpha$-Kites \& \emph{Sails} --- 5% of \mbox{them}},
      journal = "Journal of " # JIK, year = 2020, month = jul # "~2",
      doi = {https://doi.org/10.5555/a\_b}, keywords = {kites; wind}, keywords = {sails},
      url = {https://example.org/?eid=2-s2.0-17&x=1}, pmid = 42
      abstract = "A {"}fold{"} at
                  noon",
    }
    @comment{the end}"""
    assert read(text) == [
        Paper(
            "Folding α-Kites & Sails — 5% of them",
            [Author("Zoë Quill", family="Quill")],
            time=2020.5,
            venue="Journal of Imaginary Kites",
            abstract='A "fold" at noon',
            doi="10.5555/a_b",
            keywords=["kites", "wind", "sails"],
            source_ids=["scopus:2-s2.0-17", "pmid:42"],
        )
    ]


@pytest.mark.parametrize(
    ("written", "authors"),
    [
        (r"{\'E}mile van der Kite", [("Émile van der Kite", "van der Kite")]),
        (r"Wei\ss, \L ucja AND Ren\'{\i} {\v S}ip", [("Łucja Weiß", "Weiß"), ("Rení Šip", None)]),
        (r"Nguy{\~{\^e}}n, Fran\c cois", [("François Nguyễn", "Nguyễn")]),
        ("de Reed, Jr., Bo", [("Bo de Reed Jr.", "de Reed Jr.")]),
        ("Ana {Vega Sol}", [("Ana Vega Sol", "Vega Sol")]),
        ("{Ana} {Sol}", [("Ana Sol", "Sol")]),
        ("B.~Reed et al.", [("B. Reed", None)]),
        ("B. Reed, Z. Quill, and A. Sol", [("B. Reed", None), ("Z. Quill", None), ("A. Sol", None)]),
        ("Vega Sol, Ana Luz", [("Ana Luz Vega Sol", "Vega Sol")]),
        ("family=Kite, given=Em, prefix=van, useprefix=true", [("Em van Kite", "van Kite")]),
    ],
)
def test_names(read, written, authors):
    [paper] = read(KITES.replace("Reed, Bo", written))
    assert paper.authors == [Author(name, family=family) for name, family in authors]


def test_corporate_names(read):
    [paper] = read(KITES.replace("Reed, Bo", "{Kites and Sails} and The Wind Consortium"))
    assert paper.authors == [Author("Kites and Sails", group=True), Author("The Wind Consortium", group=True)]


@pytest.mark.parametrize(
    ("field", "time"),
    [("date = {2020-07-02/2020-07-09}", 2020.5), ("year = {in press}", None), ("year = 2021, month = 13", 2021)],
)
def test_dates(read, field, time):
    assert read(KITES.replace("year = 2020", field))[0].time == time


def test_macros_and_volumes_may_come_later_or_from_a_file_beside(read, tmp_path):
    (tmp_path / "strings.bib").write_text('@string{jik = "Imaginary Kites"}')
    (tmp_path / "broken.bib").write_bytes(b"@string{x = \xff")
    first, second, third, volume = read(
        KITES.replace("year", "journaltitle = jik, year")
        + KITES.replace("year", "journal = nowhere, year")
        + KITES.replace("year = 2020", "crossref = {K19}")
        + '@proceedings{k19, title = "Meeting on " # jik, year = 2019}'
    )
    assert (first.venue, second.venue) == ("Imaginary Kites", "nowhere")
    assert (third.title, third.venue, third.time) == ("Kites", "Meeting on Imaginary Kites", 2019)
    assert volume == Skip("not a paper: proceedings")
    assert entries(tmp_path / "strings.bib") == ("bibtex", [])


def test_web_of_science_fields(read):
    [paper] = read(r"""@article{ WOS:7, Author = {Reed, Bo and Quill, Zoe}, Title = {Kites}, Unique-ID = {WOS:7},
    Affiliation = {Reed, B (Corresponding Author), Old Univ, Utopia.
       Reed, Bo; Quill, Zoe, Wind \& Sail Univ, Utopia.},
    ORCID-Numbers = {Quill, Zoe/0000-0000-0000-0002
       Reed, Bo/0000-0000-0000-0001},
    Cited-References = {Sol A, 1999, KITES, DOI 10.5555/old.}}""")
    assert [(one.affiliation, one.source_ids) for one in paper.authors] == [
        ("Wind & Sail Univ, Utopia", ["orcid:0000-0000-0000-0001"]),
        ("Wind & Sail Univ, Utopia", ["orcid:0000-0000-0000-0002"]),
    ]
    assert (paper.source_ids, paper.references) == (["wos:7"], ["doi:10.5555/old"])


def test_each_entry_is_accounted_for(read):
    deep = "{" * 200 + "}" * 200
    *good, edited, unclosed, nested, last = read(
        f"{KITES.strip()} {KITES}@book{{b, editor = {{Reed, Bo}}, title = {{Sails}}}}\n"
        f"@misc{{c, title = {{Lost {{brace,\n}}\n@misc{{d, title = {deep}}}\n{KITES}"
    )
    assert good == [last, last]
    assert edited == Skip("no authors")
    assert isinstance(unclosed, Bad)
    assert (unclosed.error.row, unclosed.text) == (3, "@misc{c, title = {Lost {brace,\n}\n")
    assert "nested" in nested.error.cause


@pytest.mark.parametrize("kept", range(1, len(KITES) - 1, 3))
def test_a_cut_file_is_refused(read, kept):
    with pytest.raises(InputError, match="cut short"):
        read(KITES + KITES[:kept])


def test_expansion_and_size_are_bounded(read, monkeypatch):
    with pytest.raises(InputError, match="expand to more than"):
        read('@string{a = "x"}\n' + "@string{a = a # a}\n" * 60)
    monkeypatch.setattr(limits, "RECORD_BYTES", 1000)
    with pytest.raises(InputError, match="record is longer"):
        read("@misc{a, title = {" + "kite\n" * 500 + "}}")


def test_gzipped(tmp_path):
    (path := tmp_path / "export").write_bytes(gzip.compress(KITES.encode()))
    assert entries(path)[1][0].title == "Kites"


@pytest.mark.parametrize("citation", [KITES, "TY  - JOUR\nER  - \n", "PMID- 1\n", "PT J\nAU Reed, B\n"])
def test_a_table_with_citations_in_a_cell_is_a_table(tmp_path, citation):
    (path := tmp_path / "papers").write_text(f'title,authors,year,cite\nKites,Bo Reed,2020,"\n{citation}"\n')
    assert entries(path)[0] == "csv"
