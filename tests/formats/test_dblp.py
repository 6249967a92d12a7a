import pytest
from helpers import entries

from tiecast.core.records import Author, Paper
from tiecast.loaders.reading import Skip


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "export"
        path.write_text(text, encoding="latin-1")
        format, records = entries(path)
        assert format == "dblp"
        return records

    return read


def test_the_dump(read):
    article, thesis, *skipped = read("""<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE dblp SYSTEM "dblp.dtd">
<dblp><article key="journals/jik/Quill20">
<author orcid="0000-0002-1825-0097">Zo&euml; Quill 0002</author><author>Åsa Fern</author><editor>Ed Moss</editor>
<title>Folding <i>k</i>-Sided Kites.</title><year>2020</year><month>July/August</month><journal>J. Kites</journal>
<ee>https://kites.example/1</ee><ee>https://doi.org/10.5555/kites%3C1%3E</ee><cite>...</cite><cite>phd/Fern19</cite>
</article><phdthesis key="phd/Fern19"><author>Åsa Fern</author><title>String.</title><school>Elsewhere</school>
<year>in press</year></phdthesis>
<proceedings key="conf/k/2020"><editor>Ed Moss</editor><title>Kites 2020</title></proceedings>
<www key="homepages/1/2"><author>Åsa Fern</author><title>Home Page</title></www>
<book key="books/Moss20"><editor>Ed Moss</editor><title>All Kites</title></book></dblp>""")
    assert article == Paper(
        "Folding k-Sided Kites.",
        [
            Author("Zoë Quill", source_ids=["orcid:0000-0002-1825-0097", "dblp:Zoë Quill 0002"]),
            Author("Åsa Fern"),
        ],
        time=2020 + 182 / 366,
        venue="J. Kites",
        doi="10.5555/kites<1>",
        references=["dblp:phd/Fern19"],
        source_ids=["dblp:journals/jik/Quill20"],
    )
    assert (thesis.time, thesis.venue, thesis.authors[0].affiliation) == (None, "Elsewhere", "Elsewhere")
    assert skipped == [Skip("not a paper: proceedings"), Skip("not a paper: www"), Skip("no authors")]


def test_a_page_tells_about_its_owner_only(read):
    [paper] = read("""<dblpperson name="Bo Reed 0001" pid="1/2-1" n="1">
<person><author pid="1/2-1">Bo Reed 0001</author><url>https://orcid.org/0000-0002-1825-0097</url>
<note type="affiliation">Elsewhere</note><note type="affiliation" label="former">Nowhere</note></person>
<homonyms><h><person><author pid="1/2-2">Bo Reed 0002</author><note type="affiliation">Afar</note></person></h>
</homonyms><r><inproceedings key="conf/k/Reed21"><author pid="1/2-1">Bo Reed 0001</author>
<author pid="1/2-2">Bo Reed 0002</author><title>Tails.</title><year>2021</year><booktitle>KITE</booktitle>
</inproceedings></r><coauthors><co><na pid="1/2-2">Bo Reed 0002</na></co></coauthors></dblpperson>""")
    assert (paper.time, paper.venue) == (2021, "KITE")
    assert paper.authors == [
        Author("Bo Reed", affiliation="Elsewhere", source_ids=["orcid:0000-0002-1825-0097", "dblp:1/2-1"]),
        Author("Bo Reed", source_ids=["dblp:1/2-2"]),
    ]


def test_a_bad_record_leaves_the_next_readable(read):
    record = "\n<article><author>Bo Reed</author><title>Tails</title><year>{}</year></article>"
    bad, good = read(f"<dblp>{record.format('202')}{record.format(2021)}</dblp>")
    assert (bad.error.row, bad.error.cause, good.time) == (2, "'202' is not a year", 2021)
    assert bad.text == record.format("202").strip()
