"""Other people's column names, and the options and rules that map the rest."""

import json

import msgspec
import pytest
from helpers import entries

from tiecast.core.errors import InputError, UsageError
from tiecast.core.options import FileRule, ReadOptions
from tiecast.core.records import Author, Interaction, Link, Paper, Scholar, Tag
from tiecast.loaders.sources import sources

PAPER = Paper("Rain", [Author("Zoë Wren")], time=2021.0, venue="Puddles")
VIEW = Interaction("a", "view", item="x")


@pytest.mark.parametrize(
    ("text", "record"),
    [
        ("Title,Author,Publication Year,Journal\nRain,Zoë Wren,2021,Puddles", PAPER),
        ("Article Title,Author(s),Year,Source title\nRain,Zoë Wren,2021,Puddles", PAPER),
        ("Publication Title,author,pubYear,venue\nRain,Zoë Wren,2021,Puddles", PAPER),
        ("title,Author,authors,year,Journal,venue\nRain,Bo,Zoë Wren,2021,Other,Puddles", PAPER),
        ("Key,Publication Year,Author,Title,Publication Title,Date Added\nK1,2021,Zoë Wren,Rain,Puddles,2024", PAPER),
        ('"sep=;"\ntitle;authors;year;venue\nRain;Zoë Wren;2021;Puddles', PAPER),
        ('title,authors,"Publication\nYear",venue\nRain,Zoë Wren,2021,Puddles', PAPER),
        ("sep=:\nfrom:to\nb:a", Link("a", "b")),
        ("source target\nb a", Link("a", "b")),
        ("Source,Target,Type,Id,Weight\na,b,Undirected,0,1.0", Link("a", "b")),
        ("user,type,item_id\na,view,x", VIEW),
        ("from,to,action\na,b,call", Interaction("a", "call", "b")),
        ("userID,tag\na,Jazz", Tag("a", "Jazz")),
        ("Author ID,Full name,E-mail\n1,Zoë,z@example.org", Scholar("1", "Zoë", email="z@example.org")),
    ],
)
def test_common_names_give_the_same_record(file, text, record):
    assert entries(file(text))[1] == [record]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("wrap", [lambda rows: rows, lambda rows: {"data": rows}])
def test_a_json_array_is_a_table(file, wrap, indent):
    rows = [{"from": "a", "to": "b"}, {"from": "a", "to": "c", "year": 2020}]
    assert entries(file(json.dumps(wrap(rows), indent=indent))) == ("json", [Link("a", "b"), Link("a", "c", 2020.0)])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("from,user,to\na,b,c", "from and user could each be the column source; choose one"),
        ("source,target,type\na,b,call", "pass --as links or --as interactions"),
        ("source,target,item\na,b,c", "lacks the column kind"),
        ("title,writer\nRain,Zoë", "no column authors. If it has another name, pass --column authors=NAME"),
        ("source_id,target_id,rank,score,reason\na,b,1,0.5,Why not", "is not the header of a table"),
        ('```json\n[{"source": "a", "target": "b"}]\n```', "Markdown code fence"),
        (f"Here it is:\n\n```\n{json.dumps([{'from': 'a', 'to': 'b'}] * 9, indent=2)}\n```", "Markdown code fence"),
    ],
)
def test_what_is_unclear_names_its_cause_and_fix(file, text, message):
    with pytest.raises(InputError, match=message):
        entries(file(text))


def test_options_map_the_rest(file):
    assert entries(file("Wer;Was\na;x"), columns={"source": "wer", "item": "Was"}, constants={"kind": "view"})[1] == [
        VIEW
    ]
    assert entries(file("id,name\na,Jazz"), table="tags", columns={"source": "id", "tag": "name"})[1] == [
        Tag("a", "Jazz")
    ]
    assert entries(file("source,target,count\na,b,3"), table="links")[1] == [Link("a", "b")]
    assert entries(file("source,target\na,b"), constants={"kind": "call"})[1] == [Interaction("a", "call", "b")]


def test_a_constant_fills_only_gaps(file):
    found = entries(file("source,target,time\na,b,\na,c,2001"), constants={"time": 1999})[1]
    assert found == [Link("a", "b", 1999.0), Link("a", "c", 2001.0)]


def test_naming_a_table_overrides_a_service(file):
    path = file("Authors,Title,Year,Source title,EID\nZoë Wren,Rain,2021,Puddles,2-s2.0-1")
    assert entries(path, table="papers") == ("csv", [PAPER])


@pytest.mark.parametrize(
    "options",
    [
        {"table": "people"},
        {"columns": {"writer": "x"}},
        {"table": "links", "constants": {"kind": "view"}},
        {"columns": {"title": "x", "tag": "y"}},
    ],
)
def test_unknown_tables_and_columns_are_wrong_calls(file, options):
    with pytest.raises(UsageError):
        entries(file("source,target\na,b"), **options)


def test_a_mapped_column_must_be_there(file):
    with pytest.raises(InputError, match="there is no column When in 'source, target'"):
        entries(file("source,target\na,b"), columns={"time": "When"})


def test_the_first_matching_rule_applies_beneath_the_options(file):
    path = file("who,item,other\na,x,y", "logs/Views.csv")
    rules = msgspec.convert(
        [
            {"pattern": "mail/*.csv", "table": "links"},
            {"pattern": "logs/views*", "columns": {"source": "who"}, "constants": {"kind": "view"}},
            {"pattern": "*.csv", "table": "papers"},
        ],
        list[FileRule],
    )

    def read(**options):
        [source] = sources([path], ReadOptions(**options), None, rules)
        return [entry.record for entry in source.entries]

    assert read() == [VIEW]
    assert read(columns={"item": "other"}, constants={"kind": "save"}) == [Interaction("a", "save", item="y")]
