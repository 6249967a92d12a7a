"""Finding people, papers and experts."""

import json
import subprocess

import pandas as pd
import pytest
from helpers import papers
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tiecast.api import Tiecast, UsageError
from tiecast.api.finding import LONGEST_SEARCH, LONGEST_TEXT
from tiecast.core.errors import NotFound
from tiecast.services.finding import names

PEOPLE = pd.DataFrame(
    [
        ("john", "John Smith", "Reef University", None, "0000-0002-1825-0097", None),
        ("john2", "John Smith", "Moor College", None, None, None),
        ("j", "J. Smith", None, None, None, None),
        ("jane", "Jane Smith", None, None, None, None),
        ("miller", "John S. Miller", None, None, None, None),
        ("zoe", "Zoë Müller-Łoś", None, None, None, None),
        ("will", "Will An", None, None, None, None),
        ("wei", "张伟", None, None, None, None),
        ("ming", "张明", None, None, None, None),
        ("x/1", "Bo Ibis", None, None, None, "I study the nesting of penguins."),
    ],
    columns=["id", "name", "affiliation", "department", "orcid", "profile"],
)
PAPERS = papers(
    ("john zoe", 2020, "Bleaching of coral reefs"),
    ("john jane", 2021, "Coral reef recovery"),
    ("john2", 2021, "The naïve theory of peat"),
    ("wei ming", 2021, "基于深度学习的图像分割"),
    ("ming", 2021, "学校的深井与度假习俗"),
    ("miller", 2019, "Tides in Node.js"),
).assign(doi=["10.1000/AbC.1", *[None] * 5], abstract=[*[None] * 5, "We simulated estuaries, and one reef."])
TAGS = pd.DataFrame({"source": ["will"], "tag": ["penguin colonies"]})


def ids(page):
    return [one.id for one in page.items]


@pytest.fixture(scope="class")
def loaded(server, wipe):
    wipe()
    with Tiecast(server.home, local=True) as network:
        network.load(PAPERS, PEOPLE, TAGS, allow_renames=True)
        yield network


class TestOneNetwork:
    @pytest.mark.parametrize(
        ("text", "found"),
        [
            ("John Smith", ["john", "john2", "j"]),
            ("smith, JOHN", ["john", "john2", "j"]),
            ("Smith John", ["john", "john2", "j"]),
            ("John A. Smith", ["john", "john2", "j"]),
            ("jane sm", ["jane", "j"]),
            ("J. Smith", ["j", "john", "jane", "john2"]),
            ("los muller zoe", ["zoe"]),
            ("MÜL", ["zoe"]),
            ("will an", ["will"]),
            ("张伟", ["wei"]),
            ("张", ["ming", "wei"]),
            ("x/1", ["x/1"]),
            ("https://orcid.org/0000-0002-1825-0097", ["john"]),
            ("Peter Smith", []),
            ("*", []),
        ],
    )
    def test_people(self, loaded, text, found):
        assert ids(loaded.search_people(text)) == found

    def test_namesakes_appear_apart(self, loaded):
        one, other = loaded.search_people("John Smith", limit=2).items
        assert (one.affiliation, one.papers, other.affiliation) == ("Reef University", 2, "Moor College")
        assert [person.name for person in one.co_authors] == ["Jane Smith", "Zoë Müller-Łoś"]
        assert "coral" in " ".join(one.topics)
        assert "peat" in other.topics

    @pytest.mark.parametrize(
        ("text", "found"),
        [
            ("cor ble", {"p0"}),
            ("bleaching of", {"p0"}),
            ("bleached reef", {"p0"}),
            ("reefs", {"p0", "p1", "p5"}),
            ("the naive theo", {"p2"}),
            ("NAÏV", {"p2"}),
            ("estuary simulation", {"p5"}),
            ("node.j", {"p5"}),
            ("深度学习", {"p3"}),
            ("图像分割深度", {"p3"}),
            ("p2", {"p2"}),
            ("https://doi.org/10.1000/abc.1", {"p0"}),
            ("10.1000/abc", set()),
            ("coral OR peat", set()),
            ("coral -bleaching", {"p0"}),
            ("*:*", set()),
        ],
    )
    def test_papers(self, loaded, text, found):
        assert set(ids(loaded.search_papers(text))) == found

    def test_pages_add_up(self, loaded):
        for search, text in ((loaded.search_people, "smith"), (loaded.search_papers, "reef"), (loaded.experts, "reef")):
            whole = search(text)
            pages = [search(text, limit=2, offset=offset) for offset in (0, 2, 4)]
            assert [id for page in pages for id in ids(page)] == ids(whole)
            assert {page.total for page in pages} == {len(whole.items)} != {0}

    def test_experts_come_with_their_evidence(self, loaded):
        found = loaded.experts("A call for work on how bleached corals recover; see https://example.org/peat")
        assert ids(found) == ["john", "zoe", "jane"]
        assert ([paper.id for paper in found.items[0].papers], found.items[0].score) == (["p0", "p1"], 1)
        assert not found.staff_only
        assert {one.id: (one.tags, one.profile) for one in loaded.experts("Where does a penguin nest?").items} == {
            "x/1": ([], "I study the nesting of penguins."),
            "will": (["penguin colonies"], None),
        }
        assert ids(loaded.experts("我们征集深度学习方面的项目")) == ["ming", "wei"]

    @settings(max_examples=30)
    @given(st.text(st.sampled_from("+-&|!(){}[]^\"~*?:\\/ .,'aé张\0") | st.characters(), max_size=20))
    @example("AND OR NOT TO")
    @example("the")
    @example("a\\")
    @example("\udc80 \U0001d400")
    @example("ﷺ" * LONGEST_SEARCH)
    @example("한" * LONGEST_SEARCH)
    @example("".join(map(chr, range(0x4E00, 0x4E00 + LONGEST_SEARCH))))
    def test_any_text_stays_text(self, loaded, text):
        for search in (loaded.search_people, loaded.search_papers, loaded.experts):
            found = search(text, limit=100)
            assert found.total == len(found.items)

    def test_limits(self, loaded):
        longest = " ".join(f"w{number}" for number in range(5000))[: LONGEST_TEXT - 10] + " peat peat"
        assert ids(loaded.experts(longest)) == ["john2"]
        for wrong in (
            lambda: loaded.experts(longest + "x"),
            lambda: loaded.experts("peat", years=-1),
            lambda: loaded.search_people("x" * (LONGEST_SEARCH + 1)),
            lambda: loaded.search_papers("peat", limit=101),
            lambda: loaded.search_papers("peat", offset=-1),
        ):
            with pytest.raises(UsageError):
                wrong()
        with pytest.raises(UsageError, match=r"(?s)2 people match.*john2"):
            loaded.experts("peat", conflicts_with="John Smith")

    def test_the_commands(self, loaded, cli, command):
        both = json.loads(cli("search", "zoe", "--json").stdout)
        assert ([one["id"] for one in both["people"]["items"]], both["papers"]["total"]) == (["zoe"], 0)
        words = [*command, "experts", "-", "--conflicts-with", "Jane Smith"]
        done = subprocess.run(words, input="coral", capture_output=True, text=True, check=True)
        assert "Bleaching of coral reefs (2020)" in done.stdout
        assert "John Smith" not in done.stdout
        assert "Left out for a conflict: 2" in done.stderr


@pytest.mark.parametrize(
    ("text", "name", "fits"),
    [
        ("Smith JA", "John Adam Smith", True),
        ("John Smith", "Smith JA", True),
        ("Xiaoming Li", "Xiao-Ming Li", True),
        ("Prof. O'Brien", "Ann O’Brien", True),
        ("Christopher Wren", "Chris Wren", True),
        ("John Smith", "John S. Miller", False),
        ("John A. Smith", "John B. Smith", False),
        ("Ann Ann", "Ann Wren", False),
        ("张伟明", "张伟", False),
    ],
)
def test_which_names_fit(text, name, fits):
    assert bool(names.fit(text, name)) == fits


@given(st.lists(st.from_regex(r"[A-Z][a-zéø]{1,6}", fullmatch=True), min_size=1, max_size=4), st.data())
def test_a_name_fits_at_every_keystroke_in_any_order(words, data):
    typed = " ".join(data.draw(st.permutations(words)))
    assert all(names.fit(typed[:end], " ".join(words)) for end in range(1, len(typed) + 1))


def test_indexes_come_when_needed_and_keep_up(network, cypher):
    def indexes():
        return cypher("SHOW INDEXES YIELD name WHERE name STARTS WITH 'tiecast_search_' RETURN name")

    for (name,) in indexes():
        cypher(f"DROP INDEX {name}")
    assert [search("peat").total for search in (network.search_people, network.search_papers, network.experts)] == [
        0
    ] * 3
    assert not network.prepare_search()
    assert cypher("MATCH (n) RETURN n") == []
    network.load(papers(("ann", 2020, "Peat")))
    assert indexes() == []
    assert ids(network.search_papers("peat")) == ["p0"]
    network.load(papers(("ann", 2020, "Peat"), ("bob", 2021, "Peat bogs")))
    assert (ids(network.search_papers("bog")), ids(network.search_people("bo"))) == (["p1"], ["bob"])


def test_conflicts(network, cypher):
    crowd = " ".join(f"c{number}" for number in range(100))
    others = ["recent", "old", "c7", "undated", "campus", "corridor", "address", "elsewhere", "free"]
    network.load(
        papers(
            ("who recent", 2020), ("who old", 2010), (f"who {crowd}", 2019), ("who undated", None),
            *[(one, 2020, "Peat") for one in ("who", *others)],
        )
    )  # fmt: skip
    for id, place in {
        "who": {"institutions": ["a", "b"], "department": "Soil; Botany", "affiliation": "Bog Lab"},
        "campus": {"institutions": ["b"]},
        "corridor": {"department": "botany"},
        "address": {"affiliation": "BOG LAB"},
        "elsewhere": {"institutions": ["c"], "department": "Botany"},
    }.items():
        cypher("MATCH (s:Scholar {id: $id}) SET s += $place", id=id, place=place)
    found = network.experts("peat", conflicts_with="who")
    assert (ids(found), found.left_out, found.conflicts_since) == (["elsewhere", "free", "old"], 7, 2016)
    assert ids(network.experts("peat", conflicts_with=["who", "free"], years=10)) == ["elsewhere"]


def test_experts_are_staff_if_there_is_a_list(network, file):
    network.load(papers(("ann bob", 2020, "Peat")), staff=file("id,name\nann,ANN\n"))
    found = network.experts("peat")
    assert (ids(found), found.staff_only) == (["ann"], True)
    assert ids(network.experts("peat", everyone=True)) == ["ann", "bob"]


def test_hidden_people_are_in_no_result(network):
    network.load(PAPERS, PEOPLE, TAGS, allow_renames=True)
    for who in ("john", "will", "x/1"):
        network.hide(who)
    assert ids(network.search_people("John Smith")) == ["john2", "j"]
    assert network.search_people("0000-0002-1825-0097").total == network.search_people("x/1").total == 0
    assert network.search_people("zoe").items[0].co_authors == []
    [paper] = network.search_papers("bleaching").items
    assert ([one.id for one in paper.authors], paper.author_count) == (["zoe"], 1)
    assert sorted(ids(network.experts("coral penguins"))) == ["jane", "zoe"]
    with pytest.raises(NotFound):
        network.experts("coral", conflicts_with="john")


def test_neither_a_hidden_persons_own_paper_nor_a_removed_person_is_found(network):
    network.load(papers(("ann", 2020, "Peat"), ("ann bob", 2020, "Peat bogs"), ("cyril bob", 2020, "Fens")))
    network.hide("ann")
    assert (ids(network.search_papers("peat")), ids(network.search_papers("p0"))) == (["p1"], [])
    network.dismiss("bob", "cyril")
    network.remove("p2")
    assert ids(network.search_people("cyril")) == ids(network.search_people("cyr")) == []
    for call, id in ((network.paper, "p0"), (network.scholar, "cyril")):
        with pytest.raises(NotFound):
            call(id)
