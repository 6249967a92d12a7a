"""Folders, bad records, and what the spool can say before anything is written."""

import csv
from contextlib import closing

import pytest

from tiecast.core.errors import InputError
from tiecast.core.options import ReadOptions
from tiecast.core.records import Link, Staff
from tiecast.loaders.rejects import rejects
from tiecast.loaders.sources import sources
from tiecast.loaders.spool import Spool

LINKS = "source,target\na,b\n"
NO_DATA = {
    "README": "The columns:\nsource,target\n",
    "COPYING": '"Fiction" is free to use, from now to then.\nAuthors\nJosé'.encode("cp1252"),
    "MANIFEST.tsv": "file\trecords\tnotes\nlinks.csv\t1\tnone\n",
    "fiction.dtd": "<!ELEMENT fiction (title, author)*>\n",
    "paper.pdf": b"%PDF-1.7\n\xe2\xe3\xcf\xd3",
    "letter.docx": b"PK\x03\x04 word/",
    "settings.json": '{\n  "colour": "green"\n}',
    "empty.txt": "",
}


@pytest.fixture
def load(tmp_path_factory):
    """Gives the reports, the records, and the rows that were set aside."""

    def run(path, **options):
        aside = tmp_path_factory.mktemp("aside") / "rejects.csv"
        with rejects(aside) as reject, closing(Spool(reject if options.get("skip_bad") else None)) as spool:
            reports = [spool.add(source) for source in sources([path], ReadOptions(**options), None)]
            records = [record for batch in spool.batches() for record in batch.records.values()]
        return reports, records, aside.exists() and list(csv.reader(aside.read_text("utf-8-sig").splitlines()))[1:]

    return run


def test_bad_rows_are_set_aside_and_counted(file, load):
    path = file('id,name,orcid\n1,Ann,\n=2,Bo,soon\n1,Cy,\n"3"x,Di,\n4,Ed,\n')
    [report], records, aside = load(path, skip_bad=True)
    assert [one.name for one in records] == ["Ann", "Ed"]
    assert (report.records, report.loaded) == (5, 2)
    assert report.skipped == {"cannot be read": 2, "has the id of a different record": 1}
    assert [(row, column, text) for _, row, column, _, text in aside] == [
        ("3", "orcid", "'=2,Bo,soon"),
        ("5", "", '"3"x,Di,'),
        ("4", "id", '{"id":"1","name":"Cy"}'),
    ]


def test_a_bad_line_of_json_is_set_aside(file, load):
    _, records, aside = load(file('{"source": \n{"source": "a", "target": "b"}'), skip_bad=True)
    assert (records, aside[0][4]) == ([Link("a", "b")], '{"source":')


def test_without_bad_rows_no_file_is_written(file, load):
    assert load(file(LINKS), skip_bad=True)[2] is False


def test_one_row_for_each_author_is_refused(file, load):
    with pytest.raises(InputError, match="give a paper one row"):
        load(file("id,title,author\n1,Rain,Ann Wren\n1,Rain,Bo Wren"))


def test_a_persons_rows_make_one_staff_record(file, load):
    [report], records, _ = load(file("id,name,department\n1,Ann,Law\n1,Ann,Art\n1,Ann,Law"), table="staff")
    assert records == [Staff("Ann", id="1", departments=["Law", "Art"])]
    assert (report.loaded, report.skipped) == (2, {"repeats an earlier record": 1})


@pytest.mark.parametrize("name", NO_DATA)
def test_a_file_that_is_no_data_is_reported_only_in_a_folder(file, load, name):
    path = file(NO_DATA[name], name)
    with pytest.raises(InputError, match="no file in the folder can be read"):
        load(path.parent)
    if name != "README":
        with pytest.raises(InputError):
            load(path)
    file(LINKS, "links.csv")
    reports, records, _ = load(path.parent)
    [report] = [one for one in reports if one.file == str(path)]
    assert (report.format, report.records, records) == ("none", 0, [Link("a", "b")])
    assert report.read_as[0].startswith("not read: ")


@pytest.mark.parametrize("broken", ["title,year\nRain,2020", "source,tagret\na,b", 'source,target\nc,d\n"e,f\ng,h\n'])
def test_a_broken_file_ends_the_load_or_is_set_aside_whole(file, load, broken):
    path = file(broken, "broken.csv")
    with pytest.raises(InputError, match="no file in the folder can be read"):
        load(path.parent, skip_bad=True)
    file(LINKS, "links.csv")
    for place, skip_bad in ((path.parent, False), (path, True)):
        with pytest.raises(InputError, match=r"broken\.csv"):
            load(place, skip_bad=skip_bad)
    reports, records, aside = load(path.parent, skip_bad=True)
    assert ([one.format for one in reports], records, len(aside)) == (["none", "csv"], [Link("a", "b")], 1)


def test_the_spool_shows_how_a_file_was_read(file):
    [source] = sources([file("Our ties\nFrom;target;Colour\nz;y;red\na;b;blue")], ReadOptions(), None)
    with closing(Spool()) as spool:
        assert set(spool.add(source).read_as) == {
            "encoding: utf-8",
            "separator: ';'",
            "table: links",
            "header: row 2",
            "columns: From as source, target",
            "ignored columns: Colour",
        }
        assert (spool.sample(0), spool.sample(1)) == (Link("y", "z"), None)
        assert sorted(record.source for _, record in spool.of_kind(Link)) == ["a", "y"]
        assert list(spool.of_kind(Staff)) == []
