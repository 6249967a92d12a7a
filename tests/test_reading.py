"""From files to records, without a database."""

import gzip
import io
import json
from datetime import UTC, datetime

import pandas as pd
import pytest
import xlwt
from helpers import entries
from hypothesis import given
from hypothesis import strategies as st

from tiecast.api import InputError, ReadOptions
from tiecast.core.names import name_key
from tiecast.core.records import Author, Interaction, Link, Paper, Scholar, Tag
from tiecast.core.text import tidy
from tiecast.core.times import as_years
from tiecast.loaders import limits
from tiecast.loaders.dates import read_time
from tiecast.loaders.sources import sources
from tiecast.scheduler.loading import checked

CLEAN = 'id,title,authors,author_ids,year\n007,"Sparks, and rain",Zoë Wren; 王小明,NA; 01,2021\n'
PAPER = Paper("Sparks, and rain", [Author("Zoë Wren", "NA"), Author("王小明", "01")], "007", 2021.0)


def read(data, **options):
    with checked(sources([data], ReadOptions(**options), None)) as found:
        spool = found.spool
        return [record for batch in spool.batches() for record in batch.records.values()]


def frame():
    return pd.read_csv(io.StringIO(CLEAN), dtype=str, keep_default_na=False)


def binary(write):
    write(buffer := io.BytesIO())
    return buffer.getvalue()


def old_workbook(buffer):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Papers")
    for row, cells in enumerate([frame().columns, *frame().values]):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    book.save(buffer)


SAVED = {
    "csv": lambda: CLEAN.encode(),
    "tsv": lambda: frame().to_csv(sep="\t", index=False).encode(),
    "semicolons": lambda: frame().to_csv(sep=";", index=False).encode(),
    "byte-order mark": lambda: CLEAN.encode("utf-8-sig"),
    "utf-16": lambda: CLEAN.encode("utf-16"),
    "windows line ends": lambda: CLEAN.replace("\n", "\r\n").encode(),
    "title and empty rows": lambda: f"Our papers,,\n\n{CLEAN},,,,\n\n".encode(),
    "capitals": lambda: CLEAN.replace("author_ids", " Author IDs").replace("title", "TITLE").encode(),
    "decomposed accents": lambda: CLEAN.replace("ë", "e\u0308").encode(),
    "jsonl": lambda: json.dumps(frame().iloc[0].to_dict() | {"author_ids": ["NA", "01"], "year": 2021}).encode(),
    "parquet": lambda: binary(frame().to_parquet),
    "xlsx": lambda: binary(lambda buffer: frame().to_excel(buffer, index=False)),
    "xls": lambda: binary(old_workbook),
}


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("saved", SAVED)
def test_a_table_is_read_alike_however_it_is_saved(file, saved, pack):
    assert read(file(pack(SAVED[saved]()), "no-extension")) == [PAPER]


def test_a_data_frame_is_a_table():
    assert read(frame()) == read(frame().set_index("id")) == [PAPER]


@pytest.mark.parametrize(
    ("text", "record"),
    [
        ("id,name,orcid\n1,A,https://orcid.org/0000-0002-1825-0097", Scholar("1", "A", orcid="0000-0002-1825-0097")),
        ("source,target,time\nb,a,2020", Link("a", "b", 2020.0)),
        ("source,kind,item,count\na,view,x,2\na,view,x,3", Interaction("a", "view", item="x", count=5.0)),
        ("source,tag\na,Jazz", Tag("a", "Jazz")),
    ],
)
def test_the_columns_tell_the_table(file, text, record):
    assert read(file(text)) == [record]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title,authors,year\nA,B,2020\nC,D,soon", "row 3, column year: 'soon' is not a year"),
        ("title,authors,author_ids\nA,B; C,1", "row 2, column author_ids: 1 value for 2 authors"),
        ("title,year\nA,2020", "row 1: this looks like the papers table, but it has no column authors"),
        ("source,target\na,", "row 2, column target: the cell is empty"),
        ("source,target\na,b,c", "row 2, column 3: the row has 3 cells"),
        ("source,kind,item,count\na,b,c,-1", "row 2, column count: '-1' is not a count"),
        ("source,target,time\na,b,03/04/2020", "row 2, column time: .* may have the day or the month first"),
        ("id,name\n1,Ann\n1,Bo", "row 3, column id: row 2 has the same id"),
        ('title,authors\nA,"Ann Lee, Bo Ray"', "row 2, column authors: .* may be one name or several"),
        ('title,authors\n"A,B\nC,D', "row 2: the row cannot be split"),
        ('{"source": "a", "target": "b"}\n{"source": ', "row 2: the line is not one JSON object"),
        ("id,name\n1,Jiří".encode("cp1250"), "row 2: the text is not in the encoding"),
        ("id,name\n1,王小明".encode("gbk"), "row 2: the text is not in the encoding"),
        (gzip.compress(CLEAN.encode())[:-12], "cut short"),
        (b"PAR1 and no more", "damaged"),
        ("", "empty"),
    ],
)
def test_an_error_names_the_file_the_place_and_the_cause(file, text, message):
    with pytest.raises(InputError, match=rf"table\.csv.*{message}"):
        read(file(text))


def test_options_settle_what_is_ambiguous(file):
    assert read(file("id,name\n1,Jiří".encode("cp1250")), encoding="windows-1250")[0].name == "Jiří"
    assert read(file("source,target,time\na,b,03/04/2020"), dates="day-first")[0].time == read_time("2020-04-03")
    assert len(read(file('title,authors\nA,"Ann Lee, Bo Ray"'), list_separator=",")[0].authors) == 2


@pytest.mark.parametrize("encoding", ["cp1252", "cp1250", "cp1254"])
def test_letters_that_the_latin_code_pages_share_need_no_option(file, encoding):
    assert read(file("id,name\n1,Zoë Müller".encode(encoding)))[0].name == "Zoë Müller"


@pytest.mark.parametrize(("written", "count"), [("2,5", 2.5), ("0,125", 0.125), ("1.200,5", 1200.5), ("1,200", 1200)])
def test_a_count_may_have_a_decimal_comma(file, written, count):
    assert read(file(f"source;kind;item;count\na;view;x;{written}"))[0].count == count


def test_other_rows_settle_the_order_of_day_and_month(file):
    times = {link.target: link.time for link in read(file("source,target,time\na,b,03/04/2020\na,c,25/04/2020"))}
    assert times["b"] == read_time("2020-04-03")


def test_skipped_records_are_counted_by_reason(file):
    with checked(sources([file("source,target\na,b\nb,a\nc,c")], ReadOptions(), None)) as found:
        [report] = found.reports
        assert (report.records, report.loaded) == (3, 1)
        assert report.skipped == {"links a person to themselves": 1, "repeats an earlier record": 1}


def test_input_past_a_limit_is_refused(file):
    with pytest.raises(InputError, match="more than 50,000 authors"):
        read(file(f"title,authors\nA,{'B;' * (limits.AUTHORS + 1)}"))
    with pytest.raises(InputError, match="longer than 16 MiB"):
        read(file(f"title,authors\nA,{'B' * limits.RECORD_BYTES}"))


@given(st.datetimes(datetime(1975, 1, 1), datetime(2100, 1, 1)))
def test_every_spelling_of_a_day_is_the_same_time(moment):
    day = datetime(moment.year, moment.month, moment.day, tzinfo=UTC)
    spellings = [day.strftime(form) for form in ("%Y-%m-%d", "%Y/%m/%d", "%d %B %Y", "%b %d, %Y", "%Y%m%d")]
    assert {read_time(text) for text in (*spellings, str(int(day.timestamp())))} == {as_years(day)}
    assert int(as_years(day)) == day.year


@given(st.text())
def test_tidying_twice_changes_nothing(text):
    assert tidy(tidy(text)) == tidy(text)


def test_a_name_key_ignores_case_accents_and_order():
    assert name_key("O'Wren, Zoë") == name_key("ZOE OWREN") != name_key("Zoe Wren")


def test_an_address_in_a_printed_affiliation_is_left_out(file):
    text = "title,authors,affiliations\nOn it,Ada Wren,Atlantis Polytechnic. Electronic address: ada@example.org.\n"
    assert entries(file(text))[1][0].authors[0].affiliation == "Atlantis Polytechnic"
