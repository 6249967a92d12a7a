"""An erased person leaves no trace, stays out through later loads and runs, and blocks no namesake."""

import os
import re

import pandas as pd
import pytest
from helpers import contents, links, lists, papers
from hypothesis import given
from hypothesis import strategies as st
from openalex_stand_in import ROR, StandIn, orcid, work

from tiecast.api import ReadOptions, Tiecast, TiecastError
from tiecast.core.records import Author, Paper
from tiecast.identity import marks, people
from tiecast.identity.keys import paper_key
from tiecast.scheduler.write_back import Writer

BY_TIES = {"method": "adamic-adar", "top": 3}
ORCID = "0000-0002-1825-0097"
TRACES = re.compile(rf"zelda|quillfeather|zq-77|zq@|{ORCID}|origami|secret-item|memoir", re.I)
TEAMS = [
    ("Tides in shallow coastal basins", "Zelda Quillfeather; Bo Marsh; Cy Reed", "zq-77;bo;cy", 2019),
    ("Sediment transport under storm waves", "Di Stone; Z. Quillfeather", "di;zq-77", 2020),
    ("Editorial", "Ed Brook; Zelda Quillfeather; Bo Marsh", "ed;zq-77;bo", 2021),
    ("A memoir of field work", "Zelda Quillfeather", "zq-77", 2021),
    ("Dunes and their slow migration", "Cy Reed; Fay Dale", "cy;fay", 2021),
]


def table(columns, *rows):
    return pd.DataFrame(rows, columns=columns.split())


def written(*rows):
    return table("title authors year", *rows)


def everything(cypher):
    return repr(cypher("MATCH (n) RETURN properties(n)") + cypher("MATCH ()-[r]->() RETURN properties(r)"))


def bylines(cypher):
    found = {}
    for title, *author in cypher("MATCH ()-[w:WROTE]->(p) RETURN p.title, w.position, w.name ORDER BY w.position"):
        found.setdefault(title, []).append(tuple(author))
    return found


@pytest.mark.parametrize("with_ids", [True, False])
def test_no_trace_is_left_or_comes_back(network, cypher, file, with_ids):
    teams = table("title authors author_ids year", *TEAMS)
    data = [
        teams if with_ids else teams.drop(columns="author_ids"),
        table(
            "id name email orcid affiliation",
            ("zq-77", "Zelda Quillfeather", "zq@example.org", ORCID, "Origami Institute"),
        ),
        links("zq-77 gus", "gus hal", "hal ida"),
        table("source kind target item", ("hal", "follow", "zq-77", None), ("zq-77", "view", None, "secret-item")),
        table("source tag", ("zq-77", "origami"), ("zq-77", "tides"), ("hal", "tides")),
    ]
    rows = "Zelda Quillfeather,zq@example.org\nBo Marsh,bo@example.org\nFay Dale,fay@example.org\n"
    staff = file(f"name,email\n{rows}")
    network.load(*data, staff=staff)
    network.score(**BY_TIES)
    network.accept("Bo Marsh", "zq-77")
    report = network.erase(ORCID)
    assert (report.authorships, report.papers, report.interactions, report.tags, report.staff_rows) == (4, 1, 2, 2, 1)
    assert not TRACES.findall(everything(cypher))
    assert bylines(cypher)["Editorial"] == [(1, "Ed Brook"), (3, "Bo Marsh")]
    assert cypher("MATCH (t:TiecastTag) RETURN t.id") == [("tides",)]

    network.score(**BY_TIES)
    before = contents(cypher)
    reports = network.load(*data, staff=staff)
    assert [sum(one.skipped.values()) for one in reports] == [1, 1, 1, 1, 2, 2]
    network.score(**BY_TIES)
    assert not TRACES.findall(everything(cypher))
    assert contents(cypher) == before
    assert network.status().papers == 4

    network.load(written(("Medieval wool prices in Flanders", "Zelda Quillfeather; Ivo Lund", 2021)))
    assert [one.title for one in network.papers("Zelda Quillfeather")] == ["Medieval wool prices in Flanders"]


def test_other_exports_of_the_same_papers_stay_without_them(network, cypher, file):
    title = "Tides in shallow coastal basins"
    network.load(written((title, "Jörg Müller; Bo Marsh; Jana Müller", 2019)))
    network.load(written((title, "Müller, Jörg; Marsh, B.; Müller, Jana", 2019)), source="second")
    network.erase("Jörg Müller")
    ris = f"TY  - JOUR\nTI  - {title.upper()}\nPY  - 2019\nDO  - 10.1/x\n{{}}ER  - \n"
    for number, names in enumerate(["Marsh, Bo|Mueller, Jana|Mueller, Joerg", "Muller, J.|Marsh, B.|Muller, J."]):
        network.load(file(ris.format("".join(f"AU  - {one}\n" for one in names.split("|"))), f"{number}.ris"))
    assert not re.search("j(ö|oe?)rg", everything(cypher), re.I)
    assert network.status().papers == 1
    assert cypher("MATCH (s:Scholar) RETURN count(s)") == [(2,)]
    assert network.status().authorships == 2


def test_two_erased_co_authors_and_papers_with_one_title(network, cypher):
    title = "Notes on a shared topic"
    data = written(
        (title, "Zelda Quillfeather; Yan Underhill; Bo Marsh", 2019), (title, "Xia Vetch; Cy Reed; Di Stone", 2019)
    )
    network.load(data)
    for who in ("Zelda Quillfeather", "Yan Underhill", "Xia Vetch"):
        network.erase(who)
    before = contents(cypher)
    network.load(data)
    assert contents(cypher) == before
    assert sorted(bylines(cypher)[title]) == [(2, "Cy Reed"), (3, "Bo Marsh"), (3, "Di Stone")]


def test_an_id_keeps_them_off_new_papers_but_a_namesake_with_another_loads(network, cypher):
    columns = "id title authors author_ids year"
    network.load(table(columns, ("1", "Editorial", "Wei Wang; Wei Wang; Bo Marsh", "w1;w2;bo", 2020)))
    assert [one.id for one in network.erase("w1").namesakes] == ["w2"]
    network.load(
        table(
            columns,
            ("1", "Editorial", "Wei Wang; Wei Wang; Bo Marsh", "w1;w2;bo", 2020),
            ("2", "Editorial", "Wei Wang; Cy Reed; Di Stone", "w3;cy;di", 2020),
            ("3", "Salt marshes as carbon stores", "Wei Wang; Bo Marsh", "w1;bo", 2022),
        )
    )
    network.load(written(("Salt marshes as carbon stores", "Bo Marsh; W. Wang", 2022)), source="other")
    found = cypher("MATCH (s)-[w:WROTE]->(p) WHERE w.name ENDS WITH 'Wang' RETURN s.id, p.id, w.position ORDER BY p.id")
    assert found == [("w2", "1", 2), ("w3", "2", 1)]


@pytest.mark.parametrize("what", ["10.1/tides", "old"])
def test_a_paper_that_was_removed_before_comes_back_without_them(network, cypher, what):
    title = "Tides in shallow coastal basins"
    old = written((title, "Zelda Quillfeather; Bo Marsh", 2019)).assign(doi="10.1/tides")
    network.load(old, source="old")
    network.load(written(("Dunes and their slow migration", "Zelda Quillfeather; Bo Marsh", 2021)), links("zq-77 gus"))
    network.remove(what)
    assert "tides in" not in everything(cypher).lower()
    network.merge("zq-77", "Zelda Quillfeather")
    network.erase("zq-77")
    if what != "old":
        network.undo_removal(what)
    network.load(old, written((title, "Marsh, B.; Quillfeather, Z.", 2019)), source="old")
    assert not TRACES.findall(everything(cypher))
    assert len(bylines(cypher)[title]) == 1


def test_corrections_hold_around_an_erasure(network, cypher):
    data = papers(("zq-77 a", 2020), ("zq-old b", 2020), ("zq-77 c", 2021), ("zq-77 a2", 2022))
    data.authors = [["Ann Lee", names[1]] for names in data.authors]
    network.load(data)
    network.merge("zq-77", "zq-old")
    network.merge("a", "a2")
    other = network.split("zq-77", "p2")
    network.erase("zq-old")
    for _ in range(2):
        assert "zq-" not in everything(cypher)
        assert [one.paper for one in network.papers(other.id)] == ["p2"]
        assert [one.paper for one in network.papers("a")] == ["p0", "p3"]
        network.load(data, links("zq-old b"))


def test_erasing_while_names_are_resolved(network, cypher, monkeypatch):
    network.load(written(*[(title, authors, year) for title, authors, _, year in TEAMS]))
    resolve = people.resolve

    def then_erase(census):
        monkeypatch.setattr(people, "resolve", resolve)
        network.erase("Zelda Quillfeather")
        return resolve(census)

    monkeypatch.setattr(people, "resolve", then_erase)
    [(id,)] = cypher("MATCH (s:Scholar {name: 'Zelda Quillfeather'}) RETURN s.id")
    network.load(table("id name", ("bo", "Bo Marsh")), source="listed")
    assert not TRACES.findall(everything(cypher)) and id not in everything(cypher)
    assert len(network.papers("bo")) == 2


def test_erasing_during_a_run(network, cypher, monkeypatch):
    network.load(papers(*[(f"hub {one}", 2020) for one in "abc"], ("a x", 2021)))
    write = Writer.write

    def after_erasure(writer, block):
        monkeypatch.setattr(Writer, "write", write)
        network.erase("hub")
        write(writer, block)

    monkeypatch.setattr(Writer, "write", after_erasure)
    network.score(**BY_TIES)
    assert [item[:2] for item in lists(cypher)["b"]] == [("a", 1), ("c", 2)]
    assert "hub" not in everything(cypher).lower()


def test_the_command_asks_first_and_clears_rejected_records(network, cypher, cli, file):
    rows = "Tides,Zelda Quillfeather; Bo Marsh,2020\nDunes,Z. Quillfeather,soon\nReefs,Cy Reed,later\n"
    network.load(file(f"title,authors,year\n{rows}"), options=ReadOptions(skip_bad=True))
    before = everything(cypher)
    asked = cli("erase", "Zelda Quillfeather", status=2)
    assert "authorships: 1" in asked.stdout and "--yes" in asked.stderr
    assert everything(cypher) == before
    cli("erase", "Zelda Quillfeather", "--yes")
    rejected = max((network.home / "rejected").iterdir()).read_text("utf-8-sig")
    assert "Cy Reed" in rejected and not TRACES.findall(rejected + everything(cypher))
    with pytest.raises(TiecastError, match="Nobody"):
        network.erase("Zelda Quillfeather")


def test_a_shared_unit_loses_them_and_their_spelling_at_once(network, cypher):
    rows = ("a", "A", "University of Utah, Sandy", "Law"), ("b", "B", "Univ. of Utah", "Law")
    network.load(table("id name affiliation department", *rows))
    network.erase("a")
    assert [(str(one), one.size) for kind in ("institution", "department") for one in network.units(kind).items] == [
        ("Univ. of Utah", 1),
        ("Law, Univ. of Utah", 1),
    ]
    assert "sandy" not in everything(cypher).lower()


@pytest.mark.parametrize(("name", "cell"), [("Ann O'Brien", "A. O'Brien"), ("王伟", "王伟")])
def test_errors_that_quote_them_are_cleared(network, cypher, file, name, cell):
    network.load(written(("Tides", f"{name}; Bo Marsh; Cy Reed", 2020)), links("x y", "y z"))
    bad = file(f"title,authors,year\nDunes,Bo Marsh,{cell}\n", "in/1.csv")
    file("title,authors,year\nReefs,Bo Marsh,soon\n", "in/2.csv")
    for path in bad.parent.iterdir():
        os.utime(path, (0, 0))
    network.load(bad, options=ReadOptions(skip_bad=True))
    assert cell in " ".join(network.night(watch=bad.parent, **BY_TIES).problems)
    network.erase(name)
    theirs, other = sorted(network.runs(1)[0].problems)
    assert theirs == f"{bad}, row 2: (erased)" and "soon" in other
    assert cell[-2:] not in max((network.home / "rejected").iterdir()).read_text("utf-8-sig").replace(str(bad), "")


def test_a_saved_query_goes_on_without_them(network, cypher, tmp_path):
    with StandIn([work(1, (1, 2)), work(2, (2, 3)), work(3, (3, 4))]) as service:
        (tmp_path / "tiecast.toml").write_text(f'[openalex]\nurl = "{service.url}"\n')
        with Tiecast(tmp_path, network.connection()) as fetching:
            fetching.fetch_openalex([ROR], [orcid(1), orcid(2)])
            fetching.night(**BY_TIES)
            fetching.erase(orcid(1))
            [load] = fetching.night(**BY_TIES).loads
            assert load.file == f"openalex institution {ROR} author {orcid(2)}"
            assert orcid(1) not in everything(cypher) and fetching.status().papers == 3
            fetching.erase(orcid(2))
    assert orcid(2) not in everything(cypher)
    assert len({one.name for one in network.sources()}) == 3


NAMES = st.sampled_from(["Wei Wang", "W. Wang", "Wen Wang", "Wang Wei", "Lee, A.", "Ann Lee", "王伟", "Plato", "?"])


@given(st.lists(NAMES, min_size=1, max_size=6), st.data())
def test_the_marks_of_an_authorship_fit_it_and_no_co_author(names, data):
    paper, at = Paper("On it", [Author(name) for name in names]), data.draw(st.integers(0, len(names) - 1))
    kept = set(marks.of_paper([(paper, {at})], [paper.authors[at]]))
    [place] = marks.titles(paper)
    assert [one for one in range(len(names)) if kept & {*marks.of_authorship(place, paper, one)}] == [at]
    assert paper_key(marks.Marks(None, "00").without(paper, {at}, ())) != paper_key(paper)
