"""The pages, without a browser."""

import math
from datetime import UTC, datetime, timedelta
from html.parser import HTMLParser
from itertools import combinations, pairwise
from urllib.parse import urldefrag, urljoin

import pandas as pd
import pytest
from fastapi.testclient import TestClient
from helpers import links, papers, snapshot
from hypothesis import given
from hypothesis import strategies as st

from tiecast.api import Circle, Person, Suggestion, Tie, Tiecast
from tiecast.engine import training
from tiecast.web.app import create_app
from tiecast.web.pages import picture
from tiecast.web.pages.rendering import address

MARKUP = "\"'><img src=x onerror=alert(1)></svg>{{7*7}}"
IDS = ["10.1/a.b", "..", "x/../y?z=1#%+", "王/小明", "two\nlines", "plain"]


class Page(HTMLParser):
    """The elements with their attributes, and the text."""

    def __init__(self, response, status=200):
        super().__init__()
        assert response.status_code == status, response.text
        self.elements, self.text = [], ""
        self.feed(response.text)
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, name, /, **wanted):
        return [one[name] for _, one in self.elements if name in one and wanted.items() <= one.items()]

    @property
    def suggested(self):
        return self.values("value", name="other")


def client(network, token=None):
    return TestClient(create_app(network, token), base_url="http://localhost")


@pytest.fixture
def site(network):
    return client(network)


@pytest.fixture
def star(network):
    """A to D are each suggested to the other three."""
    network.load(papers(("hub a", 2020), ("hub b", 2021), ("hub c", 2022), ("hub d", 2023)))
    network.score(method="adamic-adar")


def crawl(site, *starts):
    """Every page that links lead to, but for the variants of one."""
    pages, waiting = {}, list(starts)
    while waiting:
        if (here := waiting.pop()) not in pages:
            pages[here] = Page(site.get(here))
            found = (urldefrag(urljoin(here, href)).url for href in pages[here].values("href") if href[0] == "/")
            waiting += [one for one in found if not one.startswith(("/static", "/experts?"))]
    return pages


def test_an_empty_graph_has_helpful_pages(site):
    pages = crawl(site, "/", "/search?q=x", "/experts?text=x", "/pair?q=x")
    for path, hint in {
        "/": "tiecast run",
        "/search?q=x": "Nothing found",
        "/experts?text=x": "Nobody matches",
        "/pair?q=x": "Nobody found",
        "/units": "No institution is known",
        "/communities": "tiecast score",
        "/operations": "Nothing has been loaded",
    }.items():
        assert hint in pages[path].text
    for path in (
        "/scholars/x",
        "/scholars/",
        "/papers/x",
        "/units/department/x",
        "/pair?one=x&other=y",
        "/reading?id=x",
    ):
        assert "Not Found" in Page(site.get(path), 404).text


def test_odd_ids_lead_to_their_pages_and_markup_stays_text(network, site, cypher):
    people = [(id, f"Name{n} {MARKUP}", f"University {n % 3} {MARKUP}", MARKUP, MARKUP) for n, id in enumerate(IDS)]
    works = [
        (f"w/{id}", f"Coral reefs {n} {MARKUP}", [people[n][1], people[-1][1]], [id, "plain"], 2020, MARKUP, MARKUP)
        for n, id in enumerate(IDS[:2])
    ]
    network.load(
        pd.DataFrame(people, columns=["id", "name", "affiliation", "department", "profile"]),
        pd.DataFrame(works, columns=["id", "title", "authors", "author_ids", "year", "venue", "abstract"]),
        pd.DataFrame(list(pairwise(IDS[1:5])), columns=["source", "target"]),
    )
    network.score(method="adamic-adar")
    cypher("MATCH (s:Scholar) SET s.name = s.name + $words", words=MARKUP)  # whatever a load would tidy away
    cypher("MATCH (p:Paper) SET p.title = p.title + $words, p.abstract = $words", words=MARKUP)
    pages = crawl(site, "/", "/search?q=coral", "/search?q=name", "/experts?text=coral", f"/search?q={MARKUP}")

    stored = dict(cypher("MATCH (s:Scholar) RETURN s.id, s.name"))
    assert len(stored) == len(IDS)
    assert [id for id, name in stored.items() if f"Scholar {name}" not in pages[address(id)].text] == []
    assert {path.split("?")[0].split("/")[1] for path in pages} >= {"papers", "pair", "units", "reading"}
    for page in pages.values():
        assert set(page.values("src")) == {"/static/site.js", "/static/icon.svg"}
        assert [name for _, one in page.elements for name in one if name == "style" or name.startswith("on")] == []
    after = site.post("/feedback", data={"one": "..", "other": IDS[0], "kind": "accept"})
    assert f"{stored[IDS[0]]} Accepted" in Page(after).text


def test_feedback_is_stored_and_a_dismissal_can_be_replaced(star, site, cypher):
    def sent(other, kind, status=200):
        return Page(site.post("/feedback", data={"one": "a", "other": other, "kind": kind}), status)

    assert "Dismissed for good" in sent("b", "dismiss").text
    assert sorted(Page(site.get("/scholars/a")).suggested) == ["c", "d"]
    assert sorted(Page(site.get("/scholars/a?live=1")).suggested) == ["c", "d"]
    sent("b", "accept"), sent("C", "dismiss", 404), sent("a", "dismiss", 400), sent("c", "erase", 422)
    assert cypher("MATCH (a)-[f:FEEDBACK]->(b) RETURN a.id, b.id, f.kind") == [("a", "b", "accept")]


def test_a_newcomer_is_offered_the_live_list(star, network, site):
    network.load(links("late hub"))
    page = Page(site.get("/scholars/late"))
    assert (page.suggested, page.values("href", **{"class": "button"})) == ([], ["?live=1"])
    assert sorted(Page(site.get("/scholars/late?live=1")).suggested) == list("abcd")


def test_a_hidden_person_is_on_no_page(network, site, cypher):
    table = papers(("a secret b", 2020, "Coral reefs"), ("secret c", 2021, "Coral sand"), ("c d", 2022, "Coral"))
    network.load(table.assign(affiliations=[["Reef University"] * len(ids) for ids in table.author_ids]))
    network.score(method="communities")
    assert "SECRET" in Page(site.get("/communities")).text
    network.hide("secret")
    starts = "/", "/search?q=coral", "/experts?text=coral", "/pair?one=a&other=c", "/scholars/a?live=1"
    assert [path for path, page in crawl(site, *starts).items() if "secret" in repr(vars(page)).lower()] == []
    for path in ("/scholars/secret", "/reading?id=secret", "/pair?one=a&other=secret", "/pair?one=secret"):
        assert "SECRET" not in Page(site.get(path), 404).text
    Page(site.post("/feedback", data={"one": "a", "other": "secret", "kind": "accept"}), 404)
    assert cypher("MATCH ()-[f:FEEDBACK]->() RETURN f") == []


def test_new_is_what_the_last_run_or_week_brought(star, network, site, cypher):
    def marked():
        return Page(site.get("/scholars/a")).values("class").count("mark new")

    def pass_days(days):
        for id, started in cypher("MATCH (r:TiecastRun) WHERE r.id > 0 RETURN r.id, r.started"):
            earlier = (datetime.fromisoformat(started) - timedelta(days)).isoformat()
            cypher("MATCH (r:TiecastRun {id: $id}) SET r.started = $earlier", id=id, earlier=earlier)
        cypher("MATCH ()-[s:SUGGESTED]->() SET s.since = s.since - duration({days: $days})", days=days)

    assert marked() == 0
    pass_days(1)
    network.load(links("late hub"))
    network.score(method="adamic-adar")
    assert marked() == 1
    pass_days(1)
    network.score(method="adamic-adar")
    assert marked() == 1
    pass_days(30)
    assert marked() == 0


def test_only_a_learned_score_is_called_a_chance(star, site, cypher, graph):
    assert "It is not a chance" in Page(site.get("/scholars/a")).text
    cypher("MATCH (r:TiecastRun) SET r.ranked_by = $words", words=training._described(snapshot(graph), 1))
    cypher("MATCH ()-[s:SUGGESTED]->() SET s.score = 0.0234")
    text = Page(site.get("/scholars/a")).text
    assert "2.3 % chance" in text
    assert "A percentage is the chance of" in text


def test_long_lists_are_paged_and_a_fragment_is_bare(network, site):
    network.load(papers(*((f"hub n{n}", 2000 + n, f"Coral {n}") for n in range(12))))
    assert Page(site.get("/scholars/hub?papers=10")).values("href", rel="next") == ["?papers=10&ties=10#ties"]
    part = Page(site.get("/search?q=coral&fragment"))
    assert (part.elements[0][0], part.values("href", rel="next")) == ("div", ["/search?q=coral&papers=10#papers"])
    assert "11 to 12 of 12" in Page(site.get("/search?q=coral&papers=10")).text
    assert "ends before this page" in Page(site.get("/search?q=coral&papers=99")).text
    assert "300 characters" in Page(site.get(f"/search?q={'x' * 301}&fragment"), 400).text


def test_experts_leave_out_conflicts_and_a_mistake_keeps_the_text(network, site):
    network.load(papers(("a b", 2020, "Coral reefs"), ("c", 2020, "Coral sand")))
    found = Page(site.post("/experts", data={"text": "coral", "conflicts": "A\r\n\r\n"}))
    assert [one for one in found.values("href") if one.startswith("/scholars")] == ["/scholars/c"]
    text = Page(site.post("/experts", data={"text": "my long call", "conflicts": "Zed"}), 400).text
    assert "my long call" in text
    assert "'Zed'" in text


def test_operations_show_runs_accuracy_and_skips(star, network, site, cypher, file):
    network.load(file("source,target\na,a\na,b\n"))
    for id, facts in enumerate(({"accuracy": 0.15}, {"accuracy": 0.25}, {"state": "failed", "error": "A cell"}), 2):
        run = {"id": id, "state": "done", "method": "ranker", "started": datetime(2030, 1, id, tzinfo=UTC).isoformat()}
        cypher("CREATE (r:TiecastRun) SET r = $run", run=run | {"ended": run["started"]} | facts)
    page = Page(site.get("/operations"))
    assert [one for one in ("Skipped 1:", "Run 4 Failed", "12 suggestions", "Now 0.250") if one not in page.text] == []
    assert "A cell" not in page.text
    assert page.values("points") == ["44.0,77.0 388.0,33.7 "]


def test_the_form_for_signing_in_keeps_the_address(server):
    with Tiecast(server.home, local=True) as network:
        page = Page(client(network, "a-long-enough-token").get("/search?q=a"), 401)
    assert (page.values("action"), page.values("value", name="next")) == (["/login"], ["/search?q=a"])


@given(st.lists(st.tuples(st.text(), st.floats(0, 1)), max_size=16), st.lists(st.text(), max_size=12), st.booleans())
def test_a_stronger_tie_is_shorter_and_no_labels_overlap(tied, names, wide):
    ties = [Tie(f"t{n}", name, None, strength, 1, None) for n, (name, strength) in enumerate(tied)]
    suggested = [Suggestion(n, f"s{n}", name, None, 1, "") for n, name in enumerate(names)]
    size = picture.WIDE if wide else picture.NARROW
    dots = picture.drawn(Circle(Person("me", "Me", None), ties, len(ties), [], []), suggested, size).dots
    assert len(dots) == 1 + len(ties[: size.ties]) + len(suggested[: size.suggested])
    assert not any(one.box.meets(other.box) for one, other in combinations(dots, 2))
    inwards = sorted(dots[1:], key=lambda dot: -1 if dot.strength is None else dot.strength)
    assert all(math.hypot(b.x, b.y) <= math.hypot(a.x, a.y) + 0.2 for a, b in pairwise(inwards))
