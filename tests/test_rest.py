"""The REST interface, on a real server."""

from urllib.parse import quote

import pandas as pd
import pytest
import schemathesis
from helpers import LIST_QUERY, links, snapshot
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.strategies import booleans
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance
from site_server import served

from tiecast.api import Tiecast
from tiecast.core.settings import ScheduleSettings, Settings
from tiecast.engine.community_store import store

PEOPLE = {
    "a": "Ada Arden", "b": "Bo Brook", "c": "Cy Cole", "d": "Di Dunn", "e": "Ed Eames", "h": "Hana Hush",
    "g": "Gil Gone", "homepages/12/34": "Sal Slash", "x/papers": "Xi Tail", "a/ties": "Al Twin", "50%2F ?#é": "Odd One",
}  # fmt: skip
TEAMS = [
    "a,b", "b,c", "b,d", "c,d", "d,e", "a,h", "h,c", "h,d", "h,e", "a,g", "g,e",
    "homepages/12/34,b", "x/papers,b", "a/ties,b", "50%2F ?#é,b",
]  # fmt: skip
PARTS = ["", "/suggestions", "/suggestions?live=true", "/papers", "/ties", "/circle", "/reading"]


@pytest.fixture(scope="module")
def site(server, wipe, graph, tmp_path_factory):
    wipe()
    teams = [team.split(",") for team in TEAMS]
    table = pd.DataFrame(
        {
            "id": f"conf/fold/{number}",
            "doi": f"10.1234/fold/{number}",
            "title": "Origami folding patterns",
            "year": 2020,
            "authors": [PEOPLE[id] for id in ids],
            "author_ids": ids,
            "affiliations": ["University of Northmere" if id in "abh" else "University of Southmere" for id in ids],
        }
        for number, ids in enumerate(teams)
    )
    inbox = tmp_path_factory.mktemp("inbox")
    (inbox / "bad.csv").write_text("source,target,time\na,b,Hana Hush\n")
    with Tiecast(server.home, local=True) as network:
        network.load(table)
        network.settings = Settings(schedule=ScheduleSettings(quiet_seconds=0))
        assert "Hush" in network.night(watch=inbox, method="adamic-adar").problems[0]
        store(snapshot(graph), graph)
        assert "h" in [one.id for community in network.communities() for one in community.members]
        network.hide("h")
        network.erase("g")
        with served(network) as client:
            yield client


def get(site, path, **values):
    response = site.get(f"/api{path}", params=values or None)
    assert response.status_code == 200, response.text
    return response.json()


def ids(page):
    return [one["id"] for one in page["items"]]


def test_a_list_is_the_one_that_bolt_gives(site, cypher):
    found = get(site, "/scholars/a/suggestions")
    assert [(one["id"], one["name"], one["score"], one["reason"]) for one in found["items"]] == cypher(
        LIST_QUERY, id="a"
    )
    assert (found["scholar"]["name"], found["total"]) == ("Ada Arden", len(found["items"]))
    assert ids(get(site, "/scholars/a/suggestions", limit=2, offset=1)) == ids(found)[1:3]
    assert {"c", "d"} <= set(ids(get(site, "/scholars/a/suggestions", live=True)))


def test_it_has_all_that_the_pages_show(site):
    assert ids(get(site, "/search/people", q="arden")) == ["a"]
    assert len(get(site, "/search/papers", q="origa", limit=3)["items"]) == 3
    assert get(site, "/scholars/b/papers", limit=1)["total"] == get(site, "/scholars/b")["papers"] == 7
    assert ids(get(site, "/scholars/a/ties")) == [one["id"] for one in get(site, "/scholars/a/circle")["ties"]] == ["b"]
    assert get(site, "/scholars/a/reading")["items"][0]["title"] == "Origami folding patterns"
    assert [one["person"]["id"] for one in get(site, "/pair", one="a", other="c")["connectors"]] == ["b"]
    units = get(site, "/units", offset=1)
    assert (units["total"], units["items"][0]["name"]) == (2, "University of Northmere")
    assert {one["id"] for one in get(site, f"/units/institution/{quote(ids(units)[0])}")["members"]} == {"a", "b"}
    assert get(site, "/communities")["items"][0]["members"]
    assert get(site, "/sources")["items"][0]["loaded"] == len(TEAMS)
    runs, status = get(site, "/runs"), get(site, "/status")
    assert (runs["total"], runs["items"], status["freshness"]["ok"]) == (1, [status["last_run"]], True)
    assert "bad.csv, row 2: " in status["last_run"]["problems"][0]
    assert get(site, "/health") == site.get("/health").json() == {"status": "ok"}


def test_experts_by_get_and_by_post(site):
    asked = {"text": "folding origami", "conflicts_with": ["a"]}
    found = get(site, "/experts", **asked)
    assert found == site.post("/api/experts", json=asked).json()
    assert "e" in ids(found) and not {"a", "b"} & set(ids(found))


def test_ids_with_slashes(site):
    for path in ("homepages/12/34", "homepages%2F12%2F34"):
        assert get(site, f"/scholars/{path}")["name"] == "Sal Slash"
        assert get(site, f"/scholars/{path}/suggestions")["scholar"]["name"] == "Sal Slash"
    for id in PEOPLE.keys() - {"h", "g"}:
        assert get(site, f"/scholars/{quote(id, safe='')}")["id"] == id
        assert get(site, f"/scholars/{quote(id)}/suggestions")["scholar"]["id"] == id
    assert get(site, "/scholars/x/papers")["name"] == "Xi Tail"
    assert get(site, "/scholars/x/papers/papers")["total"] == 1
    assert ids(get(site, "/scholars/a/ties")) == ["b"]
    assert get(site, "/papers/10.1234/fold/0") == get(site, "/papers/conf%2Ffold%2F0")


def test_feedback(site, cypher):
    def send(other, kind):
        return site.post("/api/scholars/homepages/12/34/feedback", json={"other": other, "kind": kind})

    assert send("c", "dismiss").json()["other"]["name"] == "Cy Cole"
    assert "c" not in [row[0] for row in cypher(LIST_QUERY, id="homepages/12/34")]
    assert send("d", "accept").status_code == 200
    assert [one["id"] for one in get(site, "/scholars/homepages/12/34/suggestions")["items"] if one["accepted"]] == [
        "d"
    ]
    assert [send(*one).status_code for one in [("homepages/12/34", "accept"), ("a", "hide")]] == [400, 422]


def test_hidden_and_erased_people_are_in_no_answer(site):
    paths = [f"/scholars/{id}{part}" for id in "ace" for part in PARTS]
    paths += ["/search/people?q=h", "/search/people?q=g", "/search/papers?q=origami&limit=99", "/experts?text=origami"]
    paths += ["/pair?one=a&other=e", "/papers/conf/fold/5", "/papers/conf/fold/9", "/communities", "/runs", "/status"]
    paths += ["/sources", *(f"/units/institution/{quote(id)}" for id in ids(get(site, "/units")))]
    for path in paths:
        text = str(get(site, path))
        assert [word for word in ("Hush", "Gone", "'h'", "'g'") if word in text] == [], path


def test_a_hidden_id_and_a_name_answer_as_an_unknown_id(site):
    def answers(id):
        found = [site.get(f"/api/scholars/{id}{part}") for part in PARTS]
        found += [site.get(f"/api/{path}{id}") for path in ("pair?one=a&other=", "experts?text=x&conflicts_with=")]
        found.append(site.post(f"/api/scholars/{id}/feedback", json={"other": "a", "kind": "accept"}))
        found.append(site.post("/api/scholars/a/feedback", json={"other": id, "kind": "dismiss"}))
        return [(one.status_code, one.text.replace(repr(id), "ID")) for one in found]

    assert {status for status, _ in answers("z")} == {404}
    assert answers("z") == answers("h") == answers("g") == answers("Cy Cole") == answers("Hana")


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/scholars/%00", 404), ("/scholars/%ED%A0%80/ties", 404), ("/scholars/a%0A/suggestions", 404),
        (f"/scholars/{'a' * 12000}/suggestions", 404), (f"/papers/{'a' * 12000}", 404), ("/nothing", 404), ("", 404),
        ("/units/institution/%00", 404), ("/units/planet/x", 422), ("/pair?one=a&other=a", 400), ("/pair?one=a", 422),
        ("/search/people?q=%00%ED%A0%80", 200), ("/search/papers?q=%22%5C(*:/", 200), ("/experts?text=%00", 200),
        (f"/search/people?q={'a' * 301}", 422), ("/runs?limit=101", 422), (f"/runs?offset={'9' * 5000}", 422),
        ("/scholars/a/suggestions?limit=0", 422), ("/scholars/a/papers?offset=1000000000", 200),
    ],
    ids=lambda value: str(value)[:30],
)  # fmt: skip
def test_odd_addresses(site, path, status):
    response = site.get(f"/api{path}")
    assert (response.status_code, "detail" in response.json()) == (status, status != 200)


def test_odd_bodies(site):
    surrogates = [rb'{"text": "\ud800"}', rb'{"\ud800": 1}', rb'{"other": "\ud800", "kind": "accept"}']
    for body in [*surrogates, b"\xff", b"[" * 100_000, b'{"text": "a", "limit": 1e999}', b"9" * 5000, b""]:
        for path in ("/api/experts", "/api/scholars/a/feedback"):
            assert site.post(path, content=body, headers={"content-type": "application/json"}).status_code in (400, 422)


def test_schemathesis_finds_no_server_error(site):
    schema = schemathesis.openapi.from_dict(get(site, "/openapi.json"))
    checks = [not_a_server_error, status_code_conformance, response_schema_conformance]
    operations = [one.ok() for one in schema.get_all_operations()]
    assert len(operations) == 20

    for operation in operations:

        @settings(max_examples=6, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(operation.as_strategy(), booleans())
        def fuzz(case, known):
            if known and case.path.startswith("/api/scholars"):
                case.path_parameters["id"] = "e"
            case.call_and_validate(str(site.base_url), checks=checks)

        fuzz()


def test_it_starts_on_an_empty_graph_and_sees_what_comes(network):
    with served(network) as client:
        for path in ("/search/people?q=a", "/experts?text=origami", "/units", "/communities", "/runs", "/sources"):
            assert get(client, path)["items"] == []
        assert (get(client, "/status")["last_run"], get(client, "/health")) == (None, {"status": "ok"})
        assert client.get("/api/scholars/a/suggestions?live=true").status_code == 404
        network.load(links("a b", "b c"))
        assert ids(get(client, "/scholars/a/suggestions")) == []
        assert ids(get(client, "/scholars/a/suggestions", live=True)) == ["c"]
