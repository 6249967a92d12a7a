"""RDF and GraphML, as rdflib and networkx read them."""

import networkx as nx
import pandas as pd
import pytest
import rdflib
from helpers import links, lists
from hypothesis import given
from hypothesis import strategies as st
from rdflib import DCTERMS, FOAF, RDF, Literal, URIRef

from tiecast.api import Tiecast, TiecastError, UsageError
from tiecast.cypher.graph import query
from tiecast.services.exports import public, rdf

SOSN, OWN = rdflib.Namespace("urn:tiecast:sosn#"), rdflib.Namespace("urn:tiecast:terms#")
ODD = 'x <y> "z" & 50% #?/\\ 王'
NAMES = {"a": "Ann Wren", "b": "Bo Lark", "c": "Cy Kite", "shy-1": "Shy Owl", ODD: "<b>&Odd</b>", "..": "Dot Dot"}
PAPERS = [
    ("p1", "Moss", ["a", "b"], 2020, "Bog Letters", "10.1/Moss", ["moss"], []),
    ("p/2", "Fern", ["b", "c"], 2021, "BOG letters", None, ["fern"], ["https://doi.org/10.1/MOSS", "solo", "absent"]),
    ("p3", "Peat", ["shy-1", "a", ODD], 2022, None, None, [], ["p1"]),
    ("p4", "Reed", [".."], None, None, None, [], []),
    ("solo", "Secret diary", ["shy-1"], 2019, "Secret Review", None, [], []),
]


def scholar(id):
    return URIRef(f"urn:tiecast:scholar/{id}")


def paper(id):
    return URIRef(f"urn:tiecast:paper/{id}")


@pytest.fixture(scope="module")
def small(server, wipe, cypher):
    wipe()
    columns = ["id", "title", "author_ids", "year", "venue", "doi", "keywords", "references"]
    papers = pd.DataFrame(PAPERS, columns=columns, dtype=object)
    papers["authors"] = [[NAMES[id] for id in ids] for ids in papers.author_ids]
    people = pd.DataFrame({"id": ["a"], "name": "Ann Wren", "email": "ann@example.org"})
    people["affiliation"] = "Bog Institute. wren@example.org"
    acts = pd.DataFrame({"source": ["c"], "target": "..", "kind": "whisper"})
    with Tiecast(server.home, local=True) as network:
        network.run(papers, people, acts, links("c dee@example.org"), method="adamic-adar")
        network.hide("shy-1")
        cypher("""MATCH (a:Scholar {id: 'a'}), (h:Scholar {id: 'shy-1'}), (c:Scholar {id: 'c'}), (d:Scholar {id: '..'})
                  MATCH (p:Paper {id: 'p4'})
                  CREATE (:TiecastInstitution {id: 'bog', name: 'The Bog'})
                  CREATE (:TiecastInstitution {id: 'i', name: 'Secret'})
                  CREATE (d)-[:TIE {papers: 0, times: [], undated: 1}]->(c)
                  SET a.institutions = ['bog'], h.institutions = ['i'], p.title = $title, d.name = $title""",
               title="Re\x00\x1bed\uffff")  # fmt: skip
        yield network


@pytest.fixture(scope="module")
def described(small, tmp_path_factory):
    small.export_rdf(path := tmp_path_factory.mktemp("rdf") / "all.ttl")
    return rdflib.Graph().parse(path)


def test_rdf_describes_people_papers_venues_and_institutions(described):
    assert len(set(described.subjects(RDF.type, FOAF.Person))) == 6
    assert described.value(scholar("a"), FOAF.name) == Literal("Ann Wren")
    assert set(described.objects(paper("p1"), DCTERMS.creator)) == {scholar("a"), scholar("b")}
    assert str(described.value(paper("p1"), DCTERMS.issued)) == "2020"
    assert described.value(paper("p4"), DCTERMS.title) == Literal("Reed")
    assert list(described.objects(paper("p%2F2"), DCTERMS.references)) == [paper("p1")]
    assert described.value(described.value(scholar("a"), SOSN.workunit), FOAF.name) == Literal("The Bog")
    assert described.value(described.value(None, DCTERMS.identifier, Literal(ODD)), FOAF.name) == Literal(NAMES[ODD])


def test_rdf_has_the_derived_relations(described):
    [venue] = described.subjects(RDF.type, OWN.Venue)
    assert set(described.subjects(OWN.publishesIn, venue)) == {scholar("a"), scholar("b"), scholar("c")}
    assert set(described.objects(scholar("b"), SOSN["hasCo-author"])) == {scholar("a"), scholar("c")}
    assert set(described.objects(scholar("c"), SOSN["hasCo-author"])) == {scholar("b")}
    assert len(set(described.objects(scholar("c"), FOAF.knows))) == 2  # not the tie without a paper or a link
    assert set(described.objects(scholar("c"), SOSN.cites)) == {paper("p1")}
    assert set(described.objects(scholar("c"), SOSN.hasCommonField)) == {scholar("b")}


def test_rdf_has_every_suggestion(described, cypher):
    query = "SELECT * { ?s tiecast:source/dcterms:identifier 'b'; tiecast:rank ?rank; tiecast:score ?score }"
    stored = sorted((rank, score) for _, rank, score, _ in lists(cypher)["b"])
    assert sorted((row.rank.value, row.score.value) for row in described.query(query)) == stored != []
    assert len(set(described.subjects(RDF.type, OWN.Suggestion))) == sum(map(len, lists(cypher).values()))


@pytest.mark.parametrize("name", ["all.nt", "all.rdf"])
def test_every_syntax_says_the_same(small, described, tmp_path, name):
    assert small.export_rdf(tmp_path / name) >= len(described)
    assert set(rdflib.Graph().parse(tmp_path / name)) == set(described)


def test_graphml_has_scholars_ties_and_suggestions(small, cypher, tmp_path):
    count = small.export_graphml(tmp_path / "all.graphml")
    read = nx.read_graphml(tmp_path / "all.graphml", force_multigraph=True)
    assert (len(read), count) == (6, 6 + read.size())
    assert (read.nodes[ODD]["label"], read.nodes[".."]["label"]) == (NAMES[ODD], "Reed")
    assert (read.nodes["a"]["papers"], read.nodes["a"]["institutions"]) == (2, "The Bog")
    assert read["a"]["b"][0] == {"kind": "tie", "weight": 1, "joint_papers": 1}
    kinds = [kind for *_, kind in read.edges(data="kind")]
    assert (kinds.count("tie"), kinds.count("suggestion")) == (4, sum(map(len, lists(cypher).values())))
    assert {edge["suggested_to"] for edge in read["a"]["c"].values()} == {"a", "c"}


def test_nothing_private_is_published(small, tmp_path):
    small.export_rdf(tmp_path / "all.nt")
    small.export_graphml(tmp_path / "all.graphml")
    for path in tmp_path.iterdir():
        text = path.read_text("utf-8").lower()
        assert "bog institute" in text
        assert [word for word in ("shy", "secret", "example.org", "whisper") if word in text] == []
    small.export("suggestions", tmp_path / "lists.csv")
    assert "shy" not in (tmp_path / "lists.csv").read_text("utf-8").lower()


def test_wrong_calls_write_nothing(small, tmp_path):
    with pytest.raises(UsageError, match="must end in"):
        small.export_rdf(tmp_path / "all.csv")
    with pytest.raises(UsageError, match="not the start of an IRI"):
        small.export_rdf(tmp_path / "all.ttl", base="no iri")
    with pytest.raises(TiecastError, match="cannot be written"):
        small.export_graphml(tmp_path / "absent" / "all.graphml")
    assert list(tmp_path.iterdir()) == []


def test_a_failure_midway_leaves_the_old_file(small, file, monkeypatch):
    def fail(graph):
        raise TiecastError("Gone")

    monkeypatch.setattr(public, "pairs", fail)
    with pytest.raises(TiecastError, match="Gone"):
        small.export_rdf(path := file("old", "all.ttl"))
    assert [one.read_text() for one in path.parent.iterdir()] == ["old"]


def test_someone_hidden_during_an_export_is_not_in_it(small, tmp_path, monkeypatch):
    def hide_first(graph, pairs=public.pairs):
        small.hide("..")
        return pairs(graph)

    monkeypatch.setattr(public, "pairs", hide_first)
    try:
        small.export_graphml(tmp_path / "all.graphml")
    finally:
        small.hide("..", undo=True)
    assert ".." not in nx.read_graphml(tmp_path / "all.graphml")


def test_the_command_takes_a_base(small, cli, tmp_path):
    cli("export", "rdf", "-o", tmp_path / "all.ttl", "--base", "https://example.org/id")
    people = set(rdflib.Graph().parse(tmp_path / "all.ttl").subjects(RDF.type, SOSN.Scholar))
    assert {URIRef("https://example.org/id/scholar/a"), URIRef("https://example.org/id/scholar/%2E%2E")} < people


@given(st.sets(st.text(min_size=1) | st.sampled_from([".", "..", "%2E", "a/b", "a%2Fb"])))
def test_different_ids_make_different_valid_iris(ids):
    assert len({rdf.iri("https://example.org/", "scholar", id) for id in ids}) == len(ids)


@pytest.mark.parametrize("name", ["people", "pairs", "papers", "paper_ids", "suggestions", "names"])
def test_a_page_scans_no_label(small, driver, name):
    """Else each page would read everyone."""

    def steps(plan):
        return [plan["operatorType"], *(step for child in plan.get("children", ()) for step in steps(child))]

    values = {"after": "", "size": 1000, "dropped": 9, "works": True, "numbers": [1], "made": 9}
    plan = driver.execute_query(f"EXPLAIN {query(f'export/{name}')}", values)
    assert [step for step in steps(plan.summary.plan) if "Scan" in step] == []
