import logging
import time
import traceback
from datetime import date

import pytest
from openalex_stand_in import KEY, PAID_KEY, ROR, Answer, StandIn, orcid, work

from tiecast.core.errors import TiecastError, UsageError
from tiecast.core.progress import log
from tiecast.loaders.openalex_service import Query, entries

OURS = Query((ROR,))


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    slept = []
    monkeypatch.setattr(time, "sleep", slept.append)
    monkeypatch.setattr(log, "propagate", True)
    return slept


def fetch(service, query=OURS, since=None, key=KEY):
    return [entry.record for entry in entries(query, since, service.url, key)]


def numbers(papers):
    return [int(paper.title.split()[-1]) for paper in papers]


def test_a_query_has_one_spelling():
    query = Query(("https://ror.org/0ZZZZZZ11", ROR), ("https://orcid.org/0000-0000-0000-000x",))
    assert query == Query((ROR,), ("0000-0000-0000-000X",))
    assert query.name == "openalex institution 0zzzzzz11 author 0000-0000-0000-000X"


@pytest.mark.parametrize("parts", [((), ()), (("Nowhere College",), ()), ((f"{ROR},type:book",), ()), ((), ("12",))])
def test_a_wrong_query(parts):
    with pytest.raises(UsageError):
        Query(*parts)


@pytest.mark.parametrize("key", [KEY, None])
def test_all_pages_are_fetched(key):
    with StandIn([*map(work, range(250)), work(999, ror="0yyyyyy22")]) as service:
        assert numbers(fetch(service, key=key)) == list(range(250))


def test_a_work_of_several_ids_comes_once():
    with StandIn([work(1, [1]), work(2, [1], "0yyyyyy22"), work(3, [2], "0yyyyyy22")]) as service:
        assert numbers(fetch(service, Query((ROR,), (orcid(1),)))) == [1, 2]


def test_an_id_without_works(caplog):
    with StandIn([work(1)]) as service:
        with pytest.raises(TiecastError, match="no works of institution 0yyyyyy22"):
            fetch(service, Query(("0yyyyyy22",)))
        assert numbers(fetch(service, Query((ROR, "0yyyyyy22")))) == [1]
        assert "no works of institution 0yyyyyy22" in caplog.text
        assert fetch(service, since=date(2030, 1, 1)) == []


def test_cut_author_lists_are_fetched_whole():
    with StandIn([work(1, range(150)), work(2)]) as service:
        assert [len(paper.authors) for paper in fetch(service)] == [150, 2]
        assert [request.path for request in service.requests].count("/works/W2") == 0
        service.script = [None, Answer(404)]
        assert [len(paper.authors) for paper in fetch(service)] == [100, 2]


@pytest.mark.parametrize(("key", "expected"), [(PAID_KEY, [2, 4]), (KEY, [3, 4]), (None, [3, 4])])
def test_a_repeat_fetches_what_is_new(key, expected, waits):
    works = [
        work(1, published="2001-05-01"),
        work(2, published="2001-05-01", updated_date="2025-06-02"),
        work(3, published="2024-01-01"),
        work(4, published="2025-06-02"),
    ]
    with StandIn(works) as service:
        assert numbers(fetch(service, since=date(2025, 6, 1), key=key)) == expected
    assert waits == []


def test_passing_failures_are_retried(waits):
    slow_down = Answer(429, {"reason": "requests_per_second"}, {"Retry-After": 7})
    with StandIn([work(1)], [slow_down, Answer(503), Answer(200, b"{", {"Content-Length": 99})]) as service:
        assert numbers(fetch(service)) == [1]
    assert waits == [7, 2]


@pytest.mark.parametrize(
    ("script", "key", "message"),
    [
        ([Answer(429, {"error": "Spent", "reason": "daily_budget"})], KEY, r"429 \(Spent\).*midnight UTC"),
        ([Answer(429, b"", {"Retry-After": 40_000})], None, "Get a free key"),
        ([Answer(429, {"error": "Too fast"})] * 6, KEY, "Too fast"),
        ([Answer(500)] * 6, KEY, "500. Try again later"),
        ([Answer(200, b"<html>Sign in to the wifi")], KEY, "not OpenAlex's JSON"),
        ([Answer(200, {"meta": {"count": 10_001}, "results": []})], None, "10,001 such works.*free key"),
        ([Answer(200, {"meta": {"count": 9, "next_cursor": "a"}, "results": [work(1)]})] * 2, KEY, "same page"),
        ([Answer(200, b"{", {"Content-Length": 99})] * 6, KEY, "cannot be reached"),
    ],
)
def test_lasting_failures_are_explained(script, key, message):
    with StandIn([work(1)], script) as service, pytest.raises(TiecastError, match=message):
        fetch(service, key=key)
    assert len(service.requests) == len(script)


@pytest.mark.parametrize("key", ["wrong-secret", "wrong-secret\nmore"])
def test_the_key_is_in_no_message_or_log(caplog, key):
    caplog.set_level(logging.DEBUG)
    with StandIn([work(1)], [Answer(500)]) as service, pytest.raises(TiecastError, match="key") as raised:
        fetch(service, key=key)
    assert "wrong-secret" not in caplog.text + "".join(traceback.format_exception(raised.value))


def test_the_key_follows_a_redirect_only_on_the_same_host():
    with StandIn([work(1)]) as other:
        moves = [Answer(301, headers={"Location": to}) for to in ("/moved", f"{other.url}/works")]
        with StandIn(script=moves) as service:
            service.script.append(Answer(200, {"meta": {"count": 0}, "results": []}))
            assert numbers(fetch(service)) == [1]
    assert [request.key for request in (*service.requests, *other.requests)] == [KEY, KEY, None]
