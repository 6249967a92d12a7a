"""Taking records out: `remove`, full dumps, and staff who leave."""

import json
import random
from collections import Counter
from contextlib import suppress

import pandas as pd
import pytest
from click.testing import CliRunner
from helpers import contents, links, lists, papers, ties

from tiecast.api import InputError, ReadOptions, Tiecast, UsageError
from tiecast.cli import main
from tiecast.core.errors import NotFound
from tiecast.cypher.graph import Graph

DUMP = ReadOptions(full_dump=True)
WITH_IDS = {"a": "Ochre Kookaburra", "b": "Puce Hoopoe", "c": "Cyan Dodo", "d": "Teal Godwit", "e": "Mauve Bittern"}
BY_NAME = ["Sepia Whimbrel", "Umber Quetzal", "Russet Lorikeet"]


def invented(rng, folder, staff=True):
    """Saves one source with all five tables and a staff list. Two such sources share many records."""

    def some(values, least=1):
        return rng.sample(sorted(values), rng.randint(least, 3))

    def maybe(*values):
        return rng.choice([*values, None])

    def paper(number):
        ids = some(WITH_IDS)
        row = {"id": f"p{number}", "title": f"Note {number}", "year": maybe(2020, 2021), "venue": maybe("Annals")}
        return row | {"authors": [WITH_IDS[id] for id in ids], "author_ids": ids}

    def unkeyed(number):
        row = {"title": f"On the moult of wader number {number}", "year": 2019, "abstract": maybe("Feathers")}
        row |= {"id": maybe(f"w{number}"), "doi": maybe(f"10.1000/{number}")}
        return row | {"authors": [BY_NAME[number], BY_NAME[number - 1]]}

    def pair():
        return dict(zip(("source", "target"), rng.sample("abcf", 2), strict=True))

    listed = WITH_IDS | {f"z{number}": name for number, name in enumerate(BY_NAME)}
    tables = {
        "papers": [*map(paper, some(range(4))), *map(unkeyed, some(range(3), 2))],
        "scholars": [{"id": id, "name": listed[id], "profile": maybe("Moss", "Tides")} for id in some(listed)],
        "links": [pair() | {"time": maybe(2018)} for _ in range(4)],
        "interactions": [
            pair() | rng.choice([{}, {"target": None, "item": rng.choice("xy")}]) | {"kind": "view", "count": count}
            for count in rng.choices(range(1, 9), k=5)
        ],
        "tags": [{"source": rng.choice("abg"), "tag": rng.choice(["jazz", "folk", "pop"])} for _ in range(3)],
        "staff": [
            {"id": id if id in WITH_IDS else None, "name": listed[id], "department": maybe("Law", "Music")}
            for id in some(listed) * staff
        ],
    }
    folder.mkdir(exist_ok=True)
    for name, rows in tables.items():
        if rows:
            pd.DataFrame(rows, dtype=object).to_json(folder / f"{name}.jsonl", orient="records", lines=True)
    return lambda network, **how: network.load(folder, staff=folder.glob("staff.*"), source=folder.name, **how)


def without_made_up_ids(cypher):
    names = dict(cypher("MATCH (s:Scholar) WHERE s.name IN $names RETURN s.id, s.name", names=BY_NAME))
    names |= dict(cypher("MATCH (p:Paper) WHERE p.id CONTAINS ':' RETURN p.id, p.title"))
    nodes, edges = contents(cypher)
    plain = [(labels, [(key, names.get(value.strip("'"), value)) for key, value in rest]) for labels, rest in nodes]
    ends = [(kind, [names.get(a, a), names.get(b, b)], rest) for a, kind, b, rest in edges]
    found = [
        *((labels, [one for one in rest if one[0] != "made"]) for labels, rest in plain),
        *((kind, sorted(pair) if kind == "TIE" else pair, rest) for kind, pair, rest in ends),
        *cypher("MATCH (n:TiecastStaff) RETURN n.id, n.versions, n.status"),
        *cypher("RETURN COUNT { (:TiecastRecord) }"),
    ]
    return Counter(map(repr, found))


def everything(cypher):
    nodes = cypher("MATCH (n) WHERE NOT n:Tiecast RETURN elementId(n), labels(n), properties(n) ORDER BY elementId(n)")
    return nodes, cypher("MATCH ()-[r]->() RETURN elementId(r), properties(r) ORDER BY elementId(r)")


def chain(count):
    return "source,target\n" + "".join(f"n{number},n{number + 1}\n" for number in range(count))


@pytest.mark.parametrize("seed", range(4))
def test_removing_a_source_equals_never_loading_it(network, cypher, wipe, tmp_path, seed):
    rng = random.Random(seed)
    kept, removed = invented(rng, tmp_path / "kept"), invented(rng, tmp_path / "removed")
    kept(network)
    expected, sources = without_made_up_ids(cypher), network.sources()
    wipe()
    with Tiecast(network.home, local=True) as again:
        for load in rng.sample([kept, removed], 2):
            load(again)
        assert without_made_up_ids(cypher) != expected
        again.remove("removed")
        assert without_made_up_ids(cypher) == expected
        assert again.sources() == sources
        again.remove(source="kept")
    assert cypher("MATCH (n) WHERE NOT n:Tiecast RETURN labels(n), n.id") == []


@pytest.mark.parametrize("seed", range(2))
def test_a_full_dump_equals_loading_only_its_newest_version(network, cypher, wipe, tmp_path, seed):
    rng = random.Random(seed)
    other = invented(rng, tmp_path / "other")
    other(network)
    invented(rng, tmp_path / "dump", staff=False)(network, options=DUMP)
    newest = invented(rng, tmp_path / "dump", staff=False)
    newest(network, allow_shrink=True)
    found, stored = without_made_up_ids(cypher), everything(cypher)
    newest(network)
    assert everything(cypher) == stored
    wipe()
    with Tiecast(network.home, local=True) as again:
        other(again)
        newest(again)
    assert found == without_made_up_ids(cypher)


def test_a_dump_that_shrank_by_over_a_fifth_is_refused_before_anything_is_written(network, cypher, file):
    network.load(file(chain(20)))
    with pytest.raises(InputError, match="from 20 to 10 records"):
        network.load(file(chain(10)), options=DUMP)
    network.load(file(chain(10)), options=DUMP, allow_shrink=True)
    network.load(file(chain(8)))
    before = everything(cypher)
    for count in (6, 0):
        with pytest.raises(InputError, match=rf"table\.csv: .* from 8 to {count} .*--allow-shrink"):
            network.load(file("source,target\nx,y", "other.csv"), file(chain(count)))
    assert everything(cypher) == before
    network.load(file(chain(1)), options=ReadOptions(full_dump=False))
    assert (network.status().ties, network.sources()[0].full_dump) == (8, False)
    with pytest.raises(UsageError, match="needs `source`"):
        network.load(links("a b"), options=DUMP)


def test_a_rule_declares_a_dump_and_what_is_set_aside_is_not_lost(network, file, tmp_path):
    (tmp_path / "tiecast.toml").write_text('[[files]]\npattern = "dump*.csv"\nfull_dump = true\n')
    with Tiecast(tmp_path, network.connection()) as ruled:
        file("About these files", "in/README")
        folder = file(chain(5), "in/dump.csv").parent
        ruled.load(folder)
        ruled.load(file(chain(4) + "n4,\n", "in/dump.csv"), options=ReadOptions(skip_bad=True))
        [source] = ruled.sources()
        assert (source.full_dump, source.records, source.loaded, source.skipped) == (True, 5, 4, {"cannot be read": 1})
        assert "nothing was removed" in source.notes[0]
        assert ruled.status().ties == 5
        ruled.load(file(chain(4), "in/dump.csv"))
        assert (ruled.status().ties, ruled.sources()[0].notes) == (4, [])


def test_a_dump_killed_after_any_write_is_finished_by_loading_again(network, cypher, monkeypatch):
    old, new = papers(("a b", 2020), ("b c", 2021)), papers(("a d", 2020), ("d e", 2021)).assign(id=["p0", "q"])
    network.load(new, source="dump", options=DUMP)
    expected, transact = contents(cypher), Graph.transact
    for allowed in range(1, 30):
        network.load(old, source="dump")
        writes = iter(range(allowed))

        def dying(graph, work, writes=writes):
            if graph._before_commit and next(writes, None) is None:
                raise KeyboardInterrupt
            return transact(graph, work)

        with monkeypatch.context() as patch, suppress(KeyboardInterrupt):
            patch.setattr(Graph, "transact", dying)
            network.load(new, source="dump")
            break
        network.load(new, source="dump")
        assert contents(cypher) == expected
    assert 5 < allowed < 29


def test_a_removed_paper_leaves_the_lists_and_stays_out_until_that_is_undone(network, cypher):
    table = papers(("a b", 2020), ("b c", 2021), ("b d", 2021), ("a x", 2022), ("x d", 2022))
    table["doi"] = [None, "10.1000/Moss", None, None, None]
    network.run(table, method="adamic-adar")
    done = network.remove("https://doi.org/10.1000/MOSS")
    assert (done.kind, done.name, done.papers, done.scholars, done.ties) == ("paper", "p1", 1, 1, 1)
    assert [item[:2] for item in lists(cypher)["a"]] == [("d", 1)]
    assert "X" in lists(cypher)["a"][0][3]
    network.remove("p3")
    network.score(method="adamic-adar")
    assert "X" not in lists(cypher)["a"][0][3]

    elsewhere = pd.DataFrame({"title": ["Moss"], "authors": "B; C", "doi": "10.1000/moss"})
    assert [(one.loaded, *one.skipped.values()) for one in network.load(table, elsewhere)] == [(3, 2), (0, 1)]
    assert network.undo_removal("10.1000/moss") == ["p1"]
    network.load(table)
    assert cypher("MATCH (p:Paper) RETURN p.id ORDER BY p.id") == [("p0",), ("p1",), ("p2",), ("p4",)]


def test_removing_a_duplicate_spares_the_paper_with_the_same_doi(network, cypher):
    table = papers(("a b", 2020), ("a b", 2020)).assign(doi="10.1000/twice")
    network.load(table, source="dump", options=DUMP)
    with pytest.raises(UsageError, match="fits 2 papers"):
        network.remove("10.1000/twice")
    network.remove(paper="p1")
    network.load(table, source="dump")
    assert ties(cypher) == [("a", "b", [2020], 0)]


def test_someone_hidden_stays_hidden_when_the_table_with_their_id_goes(network, cypher):
    paper = pd.DataFrame({"title": ["Coral"], "authors": "Ochre Kookaburra; Puce Hoopoe", "doi": "10.1000/coral"})
    network.load(paper, source="names")
    network.load(paper.assign(id="p", author_ids="a; b"), source="ids")
    network.hide("a")
    network.remove("ids")
    found = cypher("MATCH (s:Scholar) RETURN s.name, s:TiecastHidden, COUNT { (s)-[:WROTE]->() } ORDER BY s.name")
    assert found == [("Ochre Kookaburra", True, 1), ("Puce Hoopoe", False, 1)]


def test_a_paper_that_lost_an_erased_author_is_still_known_in_its_file(network):
    authors = ["Ochre Kookaburra; Puce Hoopoe", "Cyan Dodo"]
    table = pd.DataFrame({"title": ["Coral bleaching in warm seas", "Tax"], "authors": authors})
    network.load(table, source="dump", options=DUMP)
    network.erase("Ochre Kookaburra")
    network.load(table, source="dump")
    assert network.status().papers == 2
    network.remove(network.papers("Puce Hoopoe")[0].paper)
    network.load(table, source="dump")
    assert (network.status().papers, network.status().scholars) == (1, 1)


def test_whoever_is_missing_from_the_newest_staff_list_is_no_longer_staff(network, cypher, file):
    def served(ids, *data, **how):
        rows = "".join(f"{id},{WITH_IDS[id]}\n" for id in ids)
        network.run(*data, staff=file(f"id,name\n{rows}", "staff.csv"), method="adamic-adar", **how)
        found = lists(cypher)
        assert {item[0] for items in found.values() for item in items} == found.keys()
        return "".join(found)

    assert served("abcde", links(*(f"{id} hub" for id in "abcde"))) == "abcde"
    network.dismiss("e", "a")
    assert served("abcd") == "abcd"
    with pytest.raises(InputError, match="staff list shrank from 4 to 3"):
        served("abc")
    assert served("abc", allow_shrink=True) == "abc"
    network.load(staff=file(f"id,name\nd,{WITH_IDS['d']}", "institute.csv"))
    assert served("abce") == "abcde"
    assert [item[0] for item in lists(cypher)["e"]] == ["b", "c", "d"]


def test_a_member_of_staff_with_a_new_number_keeps_their_papers(network, file):
    paper = pd.DataFrame({"title": ["Coral"], "authors": "Ochre Kookaburra"})
    for id in ("e1", "e9"):
        network.load(paper, staff=file(f"id,name,email\n{id},Ochre Kookaburra,ok@example.org"))
    assert (network.suggest("e1").scholar.id, len(network.papers("e9")), network.status().scholars) == ("e9", 1, 1)


def test_the_commands_name_a_source_whose_file_is_gone(network, file, monkeypatch):
    def tiecast(*words, status=0):
        done = CliRunner().invoke(main, ["--home", str(network.home), *map(str, words)], catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done

    monkeypatch.setattr(main, "callback", None)  # it would take over this process's logging and signals
    one, other = file(chain(2) + "a,a\n", "one/links.csv"), file(chain(1), "other/links.csv")
    tiecast("load", one, "--full-dump")
    tiecast("load", one, other)
    first, second = json.loads(tiecast("sources", "--json").stdout)
    assert (first["name"], first["format"], first["full_dump"], second["full_dump"]) == (str(one), "csv", True, False)
    assert "skipped 1: links a person to themselves" in tiecast("sources").stdout
    one.unlink()
    assert "fits 2 sources" in tiecast("remove", "links.csv", status=2).stderr
    assert "(scholars: 1, ties: 1)" in tiecast("remove", "one/links.csv").stdout
    with pytest.raises(NotFound, match="tiecast sources"):
        network.remove(source=one)
    tiecast("remove", status=2)
    tiecast("remove", "--undo", "p0", status=1)
