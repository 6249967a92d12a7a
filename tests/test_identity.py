"""One paper, one node; one person, one node."""

import csv
import itertools

import pandas as pd
import pytest
from helpers import contents, links, lists, papers
from hypothesis import given
from hypothesis import strategies as st
from openalex_stand_in import ROR, StandIn, work

from tiecast.api import InputError, ReadOptions, Tiecast, TiecastError
from tiecast.identity.forms import agreement, parse

ORCIDS = ("0000-0002-1825-0097", "0000-0001-5109-3700")


def table(*rows):
    """Each row is a title and its authors, and optionally their affiliations."""
    found = [(f"p{number}", *row) for number, row in enumerate(rows)]
    return pd.DataFrame(found, columns=["id", "title", "authors", "affiliations"][: max(map(len, found))])


@pytest.fixture
def first_authors(cypher):
    return lambda: [id for (id,) in cypher("MATCH (s)-[:WROTE {position: 1}]->(p) RETURN s.id ORDER BY p.id")]


def grouping(ids):
    return "".join(str(code) for code in pd.factorize(pd.Series(ids))[0])


def person_page(*articles):
    """dblp's format, in which an author can carry an id and an ORCID."""
    records = (
        f'<article key="k/{number}"><author {attributes}>{name}</author><author>{other}</author><title>{title}</title>'
        "<year>2020</year></article>"
        for number, (name, attributes, other, title) in enumerate(articles)
    )
    return f"<dblp>{''.join(records)}</dblp>"


@pytest.mark.parametrize(
    ("one", "other", "agree"),
    [
        ("Wren, Zoë", "Z. Wren", True),
        ("Wren ZA", "Zoe Ann Wren", True),
        ("Xiao-Ming Ibis", "Ibis, Xiaoming", True),
        ("Wei LI", "Li Wei", True),
        ("Jan van der Egret Jr.", "van der Egret, J.", True),
        ("Zoe A. Wren", "Zoe B. Wren", False),
        ("Zoe Wren", "Zack Wren", False),
        ("Lei Xue", "Lei Xu", False),
        ("王小明", "王小红", False),
    ],
)
def test_which_spellings_agree(one, other, agree):
    assert bool(agreement(parse(one), parse(other))) == agree


@given(*[st.text("abAB .,-é王", min_size=1, max_size=12)] * 2)
def test_agreement_is_mutual_and_any_name_agrees_with_itself(one, other):
    assert agreement(parse(one), parse(other)) == agreement(parse(other), parse(one))
    assert agreement(parse(one), parse(one))


def test_spellings_with_one_circle_are_one_person(network, cypher, first_authors):
    names = ["Jürgen Müller", "Mueller, Juergen", "J. Müller", "Müller Jürgen", "Muller J."]
    network.load(
        table(*((f"Study {number}", f"{name}; Puce Hoopoe; Teal Godwit") for number, name in enumerate(names)))
    )
    assert grouping(first_authors()) == "00000"
    assert network.status().scholars == 3


@pytest.mark.parametrize("name", ["Wei Wang", "John Smith", "Wang, Y."])
def test_a_common_name_with_two_circles_is_two_people_who_are_not_suggested_to_each_other(
    network, cypher, first_authors, name
):
    one = [(title, f"{name}; Puce Hoopoe; Teal Godwit") for title in ("Coral bleaching", "Reef fish", "Coral growth")]
    other = [(title, f"{name}; Mauve Ibis; Cyan Dodo") for title in ("Graph mining", "Query plans", "Graph indexes")]
    network.run(table(*one, *other))
    ids = first_authors()
    assert grouping(ids) == "000111"
    assert ids[3] not in [item[0] for item in lists(cypher)[ids[0]]]


def test_a_rare_name_is_one_person_without_shared_co_authors(network, first_authors):
    network.load(
        table(
            ("Coral", "Ochre Kookaburra; Teal Godwit"),
            ("Graphs", "Ochre Kookaburra; Cyan Dodo"),
            ("Tax", "O. Kookaburra"),
        )
    )
    assert grouping(first_authors()) == "000"


def test_two_authors_of_one_paper_are_two_people(network):
    network.load(table(("Coral", "O. Kookaburra; Ochre Kookaburra")))
    assert network.status().scholars == 2


def test_orcids_part_and_outside_ids_join_on_evidence(network, file, first_authors):
    network.load(
        file(
            person_page(
                ("Ochre Ibis", f'orcid="{ORCIDS[0]}"', "Teal Godwit", "Coral reefs"),
                ("Ochre Ibis", f'orcid="{ORCIDS[1]}"', "Teal Godwit", "Coral growth"),
                ("Ochre Egret", f'orcid="{ORCIDS[0]}"', "Cyan Dodo", "Graphs"),
                ("Puce Hoopoe", 'pid="1/1"', "Mauve Grebe", "Tax law"),
                ("Puce Hoopoe", 'pid="1/2"', "Mauve Grebe", "Tax havens"),
            )
        )
    )
    assert grouping(first_authors()) == "01022"
    assert network.suggest(ORCIDS[0]).scholar.id == f"orcid:{ORCIDS[0]}"


def test_an_id_from_a_table_takes_over_and_the_old_id_still_resolves(network, cypher, first_authors):
    network.load(table(("Coral", "O. Kookaburra; Teal Godwit")))
    [old] = first_authors()
    network.load(links(f"{old} friend"), table(("Reefs", "Kookaburra, O.; Teal Godwit")).assign(id="later"))
    assert first_authors() == [old, old]
    network.load(pd.DataFrame({"id": ["007"], "name": "Ochre Kookaburra"}))
    network.load(links(f"{old} pal"))
    assert first_authors() == ["007", "007"]
    assert network.suggest(old).scholar.id == "007"
    assert cypher("MATCH (f:TiecastFormerId {id: $id}) RETURN f.now", id=old) == [("007",)]
    assert cypher("MATCH (:Scholar {id: '007'})-[:TIE]-() RETURN count(*)") == [(3,)]
    assert network.status().scholars == 4


RIS = "TY  - JOUR\nAU  - Wren, Z.\nAU  - Ibis, B.\nTI  - {}\nPY  - 2020\n{}ER  - \n"


def test_overlapping_exports_give_one_paper_in_any_order(network, cypher, wipe, file):
    files = [
        file(RIS.format("CORAL BLEACHING IN WARM SEAS.", "AB  - It is bad.\n"), "a.ris"),
        file(RIS.format("Bleaching", "DO  - https://doi.org/10.5555/ABC\n"), "b.ris"),
        file(
            "title,authors,year,doi,venue\nCoral bleaching in warm seas,Zoë Wren; Bo Ibis,2020,10.5555/abc,Reefs",
            "c.csv",
        ),
    ]
    found = []
    for order in list(itertools.permutations(files))[::2]:
        wipe()
        for one in order:
            network.load(one)
        found.append(cypher("MATCH (s)-[w:WROTE]->(p) RETURN s.name, p.title, p.abstract, p.venue ORDER BY w.position"))
    assert found[0] == found[1] == found[2]
    assert [(row[0], *row[2:]) for row in found[0]] == [
        ("Zoë Wren", "It is bad.", "Reefs"),
        ("Bo Ibis", "It is bad.", "Reefs"),
    ]
    before = contents(cypher)
    network.load(*files)
    assert contents(cypher) == before


def test_different_papers_stay_apart(network, file):
    editorials = "title,authors,year,venue,doi\nEditorial,Zoë Wren,2020,Reefs,\nEditorial,Bo Ibis,2020,Reefs,\n"
    editorials += (
        "Editorial,Zoë Wren,2020,Tides,\nEditorial,Cy Dodo,2020,Reefs,10.5555/1\nEditorial,Cy Dodo,2020,Reefs,10.5555/2"
    )
    network.load(file(editorials), table(*[("One long title twice over", "Zoë Wren")] * 2).assign(doi="10.5555/3"))
    assert network.status().papers == 7


def test_corrections_outlast_later_loads(network, first_authors):
    rows = [
        ("Coral", "Ochre Kookaburra; Teal Godwit"),
        ("Reefs", "Ochre Kookaburra; Teal Godwit"),
        ("Tax", "Puce Hoopoe"),
    ]
    network.load(table(*rows))
    kept, _, merged = first_authors()
    assert network.merge("Ochre Kookaburra", "Puce Hoopoe").id == kept
    other = network.split(merged, "p1").id
    assert first_authors() == [kept, other, kept]
    network.load(table(*rows, ("Tax again", "Puce Hoopoe")).assign(venue="Annals"))
    assert first_authors() == [kept, other, kept, kept]
    assert [one.paper for one in network.papers(merged)] == ["p0", "p2", "p3"]
    with pytest.raises(TiecastError, match="has no paper with the id or DOI p1"):
        network.split(kept, "p1")


def test_ids_from_tables_can_be_merged_and_parted_again(network, first_authors):
    written = papers(("a x", 2020), ("b y", 2021))
    network.load(written, pd.DataFrame({"id": ["b"], "name": "Bo Ibis", "affiliation": "Nowhere"}))
    assert network.merge("a", "b").affiliation == "Nowhere"
    network.load(written.assign(venue="Annals"))
    assert first_authors() == ["a", "a"]
    assert network.status().scholars == 3
    network.split("a", "p1", to="b")
    assert first_authors() == ["a", "b"]


STAFF = """Employee ID,First name,Last name,E-mail,Department
e1,Ochre,Kookaburra,ok@example.org,Marine Biology; Ecology
e2,Puce,Hoopoe,ph@example.org,Law
e3,Pink,Hoopoe,pi@example.org,Music
e4,Cyan,Dodo,cd@example.org,History
"""


def test_staff_are_attached_and_the_sheet_loads_back_as_corrections(network, cypher, file, first_authors, tmp_path):
    def sheet():
        network.export("matches", tmp_path / "matches.csv")
        return pd.read_csv(tmp_path / "matches.csv", dtype=str, keep_default_na=False).set_index("staff_id")

    network.load(table(("Coral", "Kookaburra, O."), ("Tax", "P. Hoopoe")), staff=file(STAFF, "staff.csv"))
    found, (matched, doubtful) = sheet(), first_authors()
    assert found.status.tolist() == ["matched", "doubtful", "doubtful", "unmatched"]
    assert matched == "e1"
    assert doubtful in found.candidates["e2"]
    assert cypher("MATCH (s:Scholar {id: 'e1'}) RETURN s.name, s.department") == [
        ("Ochre Kookaburra", "Marine Biology; Ecology")
    ]

    found.loc[["e1", "e2"], "scholar_id"] = ["", doubtful]
    found.to_csv(tmp_path / "matches.csv")
    network.load(tmp_path / "matches.csv")
    network.load(table(("Tax law", "P. Hoopoe")).assign(id="p2"), staff=tmp_path / "staff.csv")
    assert sheet().status.tolist() == ["unmatched", "matched", "unmatched", "unmatched"]
    assert first_authors()[0] != "e1"
    assert first_authors()[1] == network.suggest(doubtful).scholar.id == "e2"


def test_staff_keep_the_ids_of_the_papers_table(network, cypher, file):
    written = pd.DataFrame({"title": ["Coral"], "authors": "O. Kookaburra; Teal Godwit", "author_ids": "k; e2"})
    network.load(written, pd.DataFrame({"id": ["k"], "name": "O. Kookaburra", "department": "Old"}), staff=file(STAFF))
    assert network.suggest("e1").scholar.id == "k"
    found = cypher("MATCH (s:Scholar) WHERE s.id IN ['k', 'e2'] RETURN s.department ORDER BY s.id")
    assert found == [(None,), ("Marine Biology; Ecology",)]


def test_a_load_that_would_rename_many_is_refused(network, file):
    network.load(pd.DataFrame({"id": list("1234"), "name": ["Zoë Wren", "Bo Ibis", "Cy Dodo", "Di Egret"]}))
    tags = file("id,name\n1,metal\n2,jazz\n3,folk\n9,pop")
    with pytest.raises(InputError, match="would rename 3 known scholars"):
        network.load(tags)
    assert network.status().scholars == 4
    network.load(tags, allow_renames=True)
    assert network.status().scholars == 5


def test_bad_rows_can_be_set_aside_and_a_dry_run_changes_nothing(network, cli, file):
    path = file("Von,Nach\na,b\n=c,\n")
    printed = cli("load", path, "--dry-run", "--skip-bad", "--column", "source=Von", "--column", "target=Nach").stdout
    assert "would load 1 of 2" in printed
    assert network.status().ties == 0
    network.load(path, options=ReadOptions(columns={"source": "Von", "target": "Nach"}, skip_bad=True))
    assert network.status().ties == 1
    _, rejected = csv.reader(max((network.home / "rejected").iterdir()).read_text("utf-8-sig").splitlines())
    assert rejected[1:4] == ["3", "Nach", "the cell is empty"]


def test_a_fetch_loads_and_scores_and_a_repeat_asks_for_what_is_new(network, file):
    with StandIn([work(1), work(2)]) as service:
        home = file(f'[openalex]\nurl = "{service.url}"', "tiecast.toml").parent
        with Tiecast(home, network.connection()) as fetching:
            assert fetching.fetch_openalex(ROR).loads[0].loaded == 2
            fetching.fetch_openalex(ROR)
        assert ["from_publication_date" in str(request) for request in service.requests] == [False, True]
    assert (network.status().papers, network.status().last_run["id"]) == (2, 2)


def test_a_scholar_with_an_id_from_a_table_can_be_split(network, first_authors):
    network.load(
        table(*[(title, "Ochre Kookaburra; Teal Godwit") for title in ("Coral", "Reefs")]).assign(author_ids="a;b")
    )
    other = network.split("a", "p1").id
    assert first_authors() == ["a", other] != ["a", "a"]


@pytest.mark.parametrize("order", [(0, 1, 2), (1, 0, 2), (2, 1, 0)])
def test_a_staff_id_never_takes_a_tables_id_from_someone_else(network, cypher, file, first_authors, order):
    loads = [
        lambda: network.load(staff=file("id,name\n7,Ochre Kookaburra\n8,Cyan Dodo")),
        lambda: network.load(
            table(("Coral", "Ochre Kookaburra"), ("Tax", "Puce Hoopoe")).assign(author_ids=["k", "7"])
        ),
        lambda: network.load(pd.DataFrame({"id": ["8"], "name": "Teal Godwit"})),
    ]
    for number in order:
        loads[number]()
    assert first_authors() == ["k", "7"]
    assert [network.suggest(id).scholar.name for id in "k78"] == ["Ochre Kookaburra", "Puce Hoopoe", "Teal Godwit"]
    assert network.status().scholars == 4


def test_two_rows_of_the_sheet_can_swap_their_authors_once(network, file, first_authors):
    network.load(table(("Coral", "Ochre Kookaburra"), ("Tax", "Cyan Dodo")), staff=file(STAFF, "staff.csv"))
    sheet = file("staff_id,status,scholar_id,proposed_id\ne1,matched,e4,e1\ne4,matched,e1,e4")
    for _ in range(2):
        network.load(sheet)
        assert first_authors() == ["e4", "e1"]


def test_an_id_comes_back_when_a_match_is_withdrawn(network, file, first_authors):
    network.load(table(("Coral", "Ochre Kookaburra")))
    before = first_authors()
    network.load(staff=file(STAFF, "staff.csv"))
    network.load(file("staff_id,status,scholar_id,proposed_id\ne1,matched,none,e1"))
    assert first_authors() == before


def test_corrected_files_replace_their_records_and_keep_ids(network, cypher, file):
    def load(name, email):
        network.load(
            file(f"title,authors,year\nCoral bleaching in warm seas,Ochre Kookaburra; {name},2020"),
            staff=file(f"name,email\nOchre Kookaburra,{email}", "staff.csv"),
        )
        return cypher("MATCH (s:Scholar) OPTIONAL MATCH (s)-[w:WROTE]->() RETURN s.id, s.email ORDER BY w.position")

    (first, _), second = load("Teal Godwitt", "a@example.org")
    assert load("Teal Godwit", "b@example.org")[0][1] == "b@example.org"
    assert load("Teal Godwit", "b@example.org")[1:] == [second]
    assert network.suggest(first).scholar.name == "Ochre Kookaburra"


def test_namesakes_in_a_crowd_do_not_part_other_people(network, cypher):
    crowd = "; ".join(["Wang, Y."] * 200 + ["Kookaburra, O.", "Godwit, T."])
    network.load(table(("Boson decay", crowd), ("Muon decay", crowd)))
    assert cypher("MATCH (s:Scholar) WHERE s.name = 'Godwit, T.' RETURN count(s)") == [(1,)]
