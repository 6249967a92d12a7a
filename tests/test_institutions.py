"""Which institution an affiliation names, which spellings are one, and the units that the graph then holds."""

import json
from contextlib import suppress

import pandas as pd
import pytest
from helpers import links, lists
from hypothesis import given
from hypothesis import strategies as st

from tiecast.api import UsageError
from tiecast.core.errors import NotFound
from tiecast.identity import institutions
from tiecast.identity.affiliations import spellings
from tiecast.loaders.settle import settle

# Each list is one institution, and no two lists are the same one.
SPELLINGS = [
    ["Dept. of Computer Science, Univ. of Utah, Salt Lake City, UT, USA", "The University of Utah", "UNIV UTAH",
     "Utah Univ., Salt Lake City", "University of Utah School of Medicine", "Department of Physics University of Utah"],
    ["Utah State University, Logan"],
    ["University of Washington, Seattle"],
    ["Washington University", "Washington University in St. Louis", "Washington Univ., St Louis, MO"],
    ["University of California, Berkeley, CA 94720", "UC Berkeley", "Univ Calif Berkeley, Dept Phys, Berkeley, CA"],
    ["University of California at Davis", "UC Davis", "University of California, Dept. of Physics, Davis"],
    ["Université de Montréal", "University of Montreal, Canada. E-mail: a@example.org"],
    ["Massachusetts Institute of Technology (MIT)", "MIT", "Media Lab, Massachusetts Inst. of Technol., Cambridge"],
    ["Manipal Institute of Technology, Manipal"],
    ["University of Southern California (USC)"],
    ["University of South Carolina (USC)"],
    ["USC"],
    ["Indian Institute of Technology, Kanpur", "Indian Inst. of Technol. Kanpur, India"],
    ["Indian Institute of Technology, Madras"],
    ["University Hospital, Basel"],
    ["University Hospital, Zurich"],
    ["Shanghai Jiao Tong University", "Shanghai Jiaotong Univ., Shanghai 200240"],
    ["Pennsylvania State University, University Park, PA", "Penn State Univ"],
    ["University College London"],
    ["University of London"],
    ["Acme Corp., Springfield", "Acme, Inc.", "Acme"],
    ["清华大学计算机系，北京 100084", "清华大学 (Tsinghua University)", "Tsinghua Univ., Beijing"],
    ["中国科学院大学"],
    ["中国科学院计算技术研究所", "中国科学院"],
    ["University D"],
    ["University L"],
]  # fmt: skip
TEXTS = [text for group in SPELLINGS for text in group]
STORED = """MATCH (u:TiecastInstitution|TiecastDepartment)
RETURN properties(u),
  COLLECT { MATCH (u)<-[m]-(s) RETURN [s.id, s.institutions, s.departments, m.name] AS one ORDER BY one }
ORDER BY u.id"""


def people(*rows):
    """Each row is an id, an affiliation and optionally a department."""
    table = [(id, id.upper(), place, *rest, None)[:4] for id, place, *rest in rows]
    return pd.DataFrame(table, columns=["id", "name", "affiliation", "department"])


def sizes(network, kind="institution"):
    return [(str(one), one.size) for one in network.units(kind).items]


def test_spellings_are_joined_and_different_institutions_are_not():
    ids = institutions.joined(one for text in TEXTS for one in spellings(text))
    found = [{ids[one.key] for text in group for one in spellings(text)} for group in SPELLINGS]
    assert all(spellings(text) for text in TEXTS)
    assert [group for group in found if len(group) != 1] == []
    assert len(set.union(*found)) == len(SPELLINGS)


@pytest.mark.parametrize("text", ["Department of Physics, Beijing, China", "a@example.org", "USA", "Independent", "--"])
def test_a_department_or_a_place_is_no_institution(text):
    assert spellings(text) == ()


@given(st.permutations(TEXTS))
def test_joining_ignores_order(texts):
    def joined(texts):
        return institutions.joined(one for text in texts for one in spellings(text))

    assert joined(texts) == joined(TEXTS)


@given(
    st.lists(st.text(max_size=4) | st.sampled_from([*",;()@ ", " Univ. ", " of ", " at ", "Dept", "School", "大学"]))
)
def test_any_text_gives_usable_keys(pieces):
    assert all(one.key and one.name and "|" not in one.key + one.town for one in spellings("".join(pieces)))


def test_the_staff_list_outranks_the_table_and_that_the_latest_papers(network, cypher, file):
    rows = [("Old", 2019, "Oslo University"), ("New", 2021, "Yale Univ."), ("Newer", 2021, "Rice University, Houston")]
    written = [(title, ["A", "B", "C", "D"], list("abcd"), year, [place] * 3 + [""]) for title, year, place in rows]
    network.load(
        pd.DataFrame(written, columns=["title", "authors", "author_ids", "year", "affiliations"]),
        people(("b", "Duke University"), ("c", "Duke University")),
    )
    network.load(staff=file("id,name,affiliation\nc,C,Brown University\n"))
    assert cypher("MATCH (s:Scholar) RETURN s.id, s.institutions ORDER BY s.id") == [
        ("a", ["rice-university", "yale-university"]),
        ("b", ["duke-university"]),
        ("c", ["brown-university"]),
        ("d", None),
    ]


def test_order_and_kills_change_nothing_and_no_unit_stays_empty(network, cypher, graph, wipe):
    short, long = people(("a", "MIT", "Physics")), people(("b", "Massachusetts Institute of Technology (MIT)"))
    network.load(long, source="long")
    network.load(short, source="short")
    whole = cypher(STORED)
    assert sizes(network) == [("Massachusetts Institute of Technology", 2)]
    wipe()
    network.load(short, source="short")
    network.load(long, source="long")
    assert cypher(STORED) == whole

    for survived in range(1, 9):
        cypher("MATCH (u:TiecastInstitution|TiecastDepartment) DETACH DELETE u")
        cypher("MATCH (s:Scholar) SET s:TiecastUnplaced")
        commits = iter(range(survived))
        with suppress(StopIteration):
            settle(graph.guarded(lambda _, commits=commits: next(commits)))
        settle(graph)
        assert cypher(STORED) == whole

    network.load(people(("b", None)), source="long")
    assert sizes(network) == [("MIT", 1)]
    assert sizes(network, "department") == [("Physics, MIT", 1)]
    cypher("MATCH (s:Scholar {id: 'a'}) DETACH DELETE s")
    settle(graph)
    assert cypher(STORED) == []


def test_departments_of_one_name_are_one_only_on_the_staff_list(network, file):
    network.load(people(("a", "Yale University", "Physics; Law"), ("b", "Rice University", "PHYSICS")))
    network.load(staff=file("id,name,affiliation,department\nc,Cy Cole,Yale,Physics\nd,Di Dunn,Rice,physics\n"))
    assert sizes(network, "department") == [
        ("Physics", 2),
        ("Law, Yale University", 1),
        ("PHYSICS, Rice University", 1),
        ("Physics, Yale University", 1),
    ]


def test_a_units_profile_and_a_rule_that_names_it(network, cypher, cli):
    utah = [("a", "University of Utah"), ("b", "Univ. of Utah, USA"), ("h", "University of Utah")]
    network.load(
        people(*utah, ("c", "Yale University"), ("d", "Rice University"), ("e", "Duke University")),
        links("a b", "a c", "b c", "c d", "c e", "h d"),
        pd.DataFrame({"source": ["a", "b", "a", "h"], "tag": ["maps", "maps", "flows", "secret"]}),
    )
    network.hide("h")
    network.hide("e")
    network.score(method="adamic-adar", rules={"for_institutions": ["The Univ. of Utah"]})
    assert set(lists(cypher)) == {"a", "b"}
    network.dismiss("d", "b")

    found = network.unit("institution", "university-utah", limit=1, offset=1)
    assert (found.unit.name, found.unit.size, [one.id for one in found.members]) == ("University of Utah", 2, ["b"])
    assert (found.topics, found.inner_ties) == (["maps", "flows"], 1)
    assert [(one.unit.name, one.ties) for one in found.partners] == [("Yale University", 2)]
    assert [(one.member.id, one.other.id, one.unit.name) for one in found.prospects] == [("a", "d", "Rice University")]
    assert [one.other.id for one in network.unit("institution", "rice-university").prospects] == ["a"]

    listed = json.loads(cli("units", "--json", "--limit", 1).stdout)
    assert (listed["total"], [one["id"] for one in listed["items"]]) == (3, ["university-utah"])
    for kind, id in [("institution", "duke-university"), ("department", "university-utah"), ("department", "\udc80")]:
        with pytest.raises(NotFound):
            network.unit(kind, id)
    with pytest.raises(UsageError):
        network.units("faculty")
