"""What the page of a scholar or a paper shows."""

import pandas as pd
import pytest
from helpers import papers

from tiecast.api import CommunityName, InstitutionName, UsageError
from tiecast.core.errors import NotFound

PAPERS = papers(
    ("ann bob", 2018, "Coral reefs at night"),
    ("ann bob", 2021, "Mapping coral reefs"),
    ("cy ann bob", 2020, "Kelp"),
    ("bob dee", 2020, "Tides"),
    ("dee eve", 2020, "Sand"),
).assign(keywords=[None, "Remote sensing", None, None, None], abstract="About the sea.")
ANN = pd.DataFrame([{"id": "ann", "name": "Ann Wren", "department": "Biology", "email": "wren@example.org"}])


@pytest.fixture
def loaded(network):
    network.load(PAPERS, ANN)
    return network


def test_a_scholar_and_their_papers(loaded, cypher):
    assert loaded.scholar("ann").community is None
    cypher(
        "MATCH (s:Scholar {id: 'ann'}) SET s.community = 1, s.institutions = ['reef'] "
        "CREATE (:TiecastCommunity {id: 1, words: ['sea'], size: 3}), (:TiecastInstitution {id: 'reef', name: 'Reef'})"
    )
    ann = loaded.scholar("ann")
    assert (ann.name, ann.department, ann.papers, ann.ties) == ("Ann Wren", "Biology", 3, 2)
    assert (ann.first_year, ann.last_year, ann.topics[:2]) == (2018, 2021, ["remote sensing", "coral reefs"])
    assert (ann.institutions, ann.community) == ([InstitutionName("reef", "Reef")], CommunityName(1, ["sea"], 3))
    assert "example.org" not in repr(ann)

    page = loaded.scholar_papers("ann", limit=2, offset=1)
    assert (page.total, [one.id for one in page.items]) == (3, ["p2", "p0"])
    assert [one.id for one in page.items[0].authors] == ["cy", "ann", "bob"]
    paper = loaded.paper("p1")
    assert (paper.year, paper.abstract, paper.keywords) == (2021, "About the sea.", ["Remote sensing"])
    with pytest.raises(UsageError, match="limit"):
        loaded.scholar_papers("ann", limit=0)
    with pytest.raises(NotFound):
        loaded.paper("p9")


def test_ties_and_the_circle(loaded, cypher):
    ties = loaded.scholar_ties("ann").items
    assert [(one.id, one.papers, one.last_year) for one in ties] == [("bob", 3, 2021), ("cy", 1, 2020)]
    assert 1 > ties[0].strength > ties[1].strength > 0
    cypher("MATCH (:Scholar {id: 'ann'})-[t:TIE]-(:Scholar {id: 'cy'}) SET t.strength = 0.9")
    first = loaded.scholar_ties("ann", limit=1)
    assert (first.total, [(one.id, one.strength) for one in first.items]) == (2, [("cy", 0.9)])

    loaded.score(method="adamic-adar")
    circle = loaded.scholar_circle("ann")
    assert ({one.id for one in circle.ties}, [one.id for one in circle.suggested]) == ({"bob", "cy"}, ["dee"])
    assert [f"{one.source} {one.target}" for one in circle.edges] == ["ann bob", "ann cy", "bob cy", "bob dee"]
    assert len(loaded.scholar_circle("ann", limit=1, suggested=0).edges) == 1


def test_a_former_id_leads_on_and_a_hidden_person_is_unknown(loaded):
    loaded.merge("dee", "eve")
    assert loaded.scholar("eve").id == loaded.scholar_circle("eve").scholar.id == "dee"
    assert loaded.scholar_papers("eve").total == 2
    loaded.hide("bob")
    calls = (loaded.scholar, loaded.scholar_papers, loaded.scholar_ties, loaded.scholar_circle)
    for call in calls:
        assert "bob" not in repr(call("ann")).lower()
        for id in ("bob", "nobody", "\udc80"):
            with pytest.raises(NotFound):
                call(id)
    assert loaded.scholar("ann").ties == loaded.scholar_ties("ann").total == 1
    assert [one.id for one in loaded.paper("p2").authors] == ["cy", "ann"]


def test_someone_with_no_papers_or_ties(network):
    network.load(ANN)
    assert (network.scholar("ann").topics, network.scholar_papers("ann").total) == ([], 0)
    assert network.scholar_circle("ann").edges == []
