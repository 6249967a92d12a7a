"""From records to the graph."""

import itertools
import random

import pandas as pd
import pytest
from helpers import contents, links, lists, papers, ties

from tiecast.api import InputError, Tiecast, TiecastError
from tiecast.cypher import schema


def test_papers_make_scholars_authorships_and_ties(network, cypher):
    network.load(papers(("007 b", 2020, "First", "Annals"), ("b 007 c", 2022, "Second", "Annals")))
    assert cypher(
        "MATCH (s:Scholar)-[w:WROTE]->(p:Paper {year: 2020}) "
        "RETURN w.position, s.id, s.name, p.title, p.venue ORDER BY w.position"
    ) == [
        (1, "007", "007", "First", "Annals"),
        (2, "b", "B", "First", "Annals"),
    ]
    assert ties(cypher) == [("007", "b", [2020, 2022], 0), ("007", "c", [2022], 0), ("b", "c", [2022], 0)]


def test_all_five_tables_are_counted_and_loading_again_changes_nothing(network, cypher, file):
    file("title,authors,author_ids\nA,Ann; Bo,a; b", "in/1.csv")
    file("id,name,affiliation\na,Ann Avocet,Nowhere", "in/2.csv")
    file("source,target\na,c\nb,a", "in/3.csv")
    file("source,kind,target,item\na,view,d,\na,view,,x\na,view,,x", "in/4.csv")
    folder = file("source,tag\ne,jazz", "in/5.csv").parent
    network.load(folder)
    status, before = network.status(), contents(cypher)
    assert (status.scholars, status.papers, status.authorships, status.ties) == (5, 1, 2, 2)
    assert (status.interactions, status.tags, status.suggestions, status.last_run) == (2, 1, 0, None)
    assert cypher("MATCH (s:Scholar {id: 'a'}) RETURN s.name, s.affiliation") == [("Ann Avocet", "Nowhere")]
    assert cypher("MATCH ()-[r {item: 'x'}]->() RETURN r.count") == [(2.0,)]
    network.load(folder)
    assert contents(cypher) == before


def test_one_bad_file_changes_nothing(network, file):
    with pytest.raises(InputError, match=r"bad\.csv, row 3"):
        network.load(file("source,target\na,b", "good.csv"), file("source,target\nc,d\ne,", "bad.csv"))
    assert network.status().scholars == 0


def test_within_a_source_the_latest_load_wins(network, cypher):
    network.load(papers(("a b c", 2020, "A long first title")))
    network.load(papers(("a d", 2021, "Short")))
    assert cypher("MATCH (p:Paper) RETURN p.title") == [("Short",)]
    assert ties(cypher) == [("a", "d", [2021], 0)]
    assert network.status().scholars == 2


def test_across_sources_the_fuller_record_wins_in_any_order(network, cypher, wipe):
    versions = {"thin": papers(("a b", 2020)).assign(doi="10.1/x"), "full": papers(("a b c", 2020, "Full", "Annals"))}
    graphs = []
    for order in itertools.permutations(versions):
        wipe()
        for name in order:
            network.load(versions[name], source=name)
        graphs.append(contents(cypher))
    assert graphs[0] == graphs[1]
    assert cypher("MATCH (p:Paper) RETURN p.title, p.venue, p.doi") == [("Full", "Annals", "10.1/x")]


@pytest.mark.parametrize("seed", range(3))
def test_ties_after_many_small_loads_equal_those_of_one_load(network, cypher, wipe, seed):
    rng, final = random.Random(seed), {}
    for _ in range(6):
        rows = [(" ".join(rng.sample("abcdefgh", rng.randint(1, 4))), rng.randint(2018, 2022)) for _ in range(3)]
        part = papers(*rows).assign(id=rng.sample("uvwxyz", 3))
        network.load(part)
        final |= {row["id"]: row for row in part.to_dict("records")}
    stepwise = contents(cypher)
    wipe()
    network.load(pd.DataFrame(final.values()))
    assert contents(cypher) == stepwise


def test_authors_without_ids_are_matched_by_name(network, cypher, file):
    network.load(file('title,authors\nOne,"Wren, Zoë; Bo Ibis"\nTwo,ZOE WREN; Bo Ibis'))
    assert network.status().scholars == 2
    network.load(file("id,name\nz1,Zoë Wren", "staff.csv"))
    assert network.status().scholars == 2
    assert cypher("MATCH (:Scholar {id: 'z1'})-[w:WROTE]->() RETURN w.name ORDER BY w.name") == [
        ("Wren, Zoë",),
        ("ZOE WREN",),
    ]


def test_a_huge_team_makes_no_ties_and_its_authors_are_not_suggested_to_each_other(network, cypher):
    crowd = [f"c{number}" for number in range(3000)]
    others = [(f"c{number} o{number}", 2020, "Boson decay") for number in range(12)]
    report = network.run(papers((" ".join(crowd), 2021, "Boson decay"), *others))
    assert network.status().ties == 12
    assert report.score.suggestions == 30_120
    assert not [item for source, items in lists(cypher).items() for item in items if source[0] == item[0][0] == "c"]


def test_a_load_that_adds_a_tie_retires_that_suggestion(network, cypher):
    network.run(links("a b", "b c", "b d", "b e"))
    network.load(links("c a"))
    found = lists(cypher)
    assert [item[:2] for item in found["a"]] == [("d", 1), ("e", 2)]
    assert [item[:2] for item in found["c"]] == [("d", 1), ("e", 2)]


def test_other_peoples_data_is_left_alone(network, cypher):
    cypher("CREATE (:Person {id: 'a'})-[:SUGGESTED]->(:Person {id: 'b'})")
    network.run(links("a b", "b c"))
    cypher("MATCH (s:Scholar {id: 'a'}), (p:Person {id: 'b'}) SET s.office = 12 CREATE (s)-[:SUGGESTED]->(p)")
    network.run(links("a c"))
    assert cypher("MATCH ()-[:SUGGESTED]->(:Person) RETURN count(*)") == [(2,)]
    assert cypher("MATCH (s:Scholar {id: 'a'}) RETURN s.office") == [(12,)]


def test_a_database_that_uses_the_labels_is_refused(network, cypher):
    cypher("CREATE (:Paper {id: 'theirs', weight: 80})")
    with pytest.raises(TiecastError, match="1 :Paper node that Tiecast did not make"):
        network.load(links("a b"))
    assert cypher("MATCH (n) RETURN properties(n)") == [({"id": "theirs", "weight": 80},)]


def test_a_newer_format_is_refused(network, cypher):
    network.load(links("a b"))
    cypher("MATCH (t:Tiecast {id: 'network'}) SET t.format = $format", format=schema.FORMAT + 1)
    with Tiecast(network.home) as later, pytest.raises(TiecastError, match="Upgrade Tiecast"):
        later.status()


def test_users_text_stays_text(network, cypher):
    nasty = "x'}) DETACH DELETE n // {0} $id <<parts/recorded>>"
    network.run(pd.DataFrame({"source": ["a", "b"], "target": nasty}))
    assert network.suggest("a").items[0].reason == f"1 connection in common, {nasty}."
    assert network.suggest(nasty).scholar.id == nasty


def test_a_paper_with_an_id_may_lack_its_title(network):
    network.run(papers(("a b", 2020, ""), ("b c", 2021, "Moss")))
    assert [one.title for one in network.papers("b")] == ["", "Moss"]
    assert network.suggest("a").items[0].id == "c"
