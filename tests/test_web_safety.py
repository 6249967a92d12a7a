"""Who may use the site, its limits, and what it does without its database."""

import os
import re
import socket
import subprocess
import sys
import time

import httpx
import pytest
from conftest import SMALL_SERVER
from helpers import links
from site_server import served

from tiecast.api import Tiecast, TiecastError, UsageError
from tiecast.web import access, guard, serving

TOKEN = "a-token-for-these-tests"
DISMISS = {"url": "/api/scholars/a/feedback", "json": {"other": "c", "kind": "dismiss"}}


@pytest.fixture(scope="module")
def loaded(server, wipe):
    wipe()
    with Tiecast(server.home, local=True) as network:
        network.load(links("a b", "b c"))
    return server.home


@pytest.fixture(scope="module")
def site(loaded):
    with Tiecast(loaded, local=True) as network, served(network) as client:
        yield client


@pytest.fixture(scope="module")
def _locked(loaded):
    with Tiecast(loaded, local=True) as network, served(network, TOKEN) as client:
        yield client


@pytest.fixture
def locked(_locked):
    _locked.cookies.clear()
    return _locked


def eventually(client, path, status):
    for _ in range(300):
        if (response := client.get(path)).status_code == status:
            return response
        time.sleep(0.1)
    pytest.fail(f"{path} still answers {response.status_code}")


def test_only_loopback_needs_no_token():
    for host in ("0.0.0.0", "::", "0"):
        with pytest.raises(UsageError, match="TIECAST_TOKEN"):
            serving.listen(host)
    with pytest.raises(UsageError, match="16 ASCII characters"):
        serving.listen(token="short")
    with serving.listen("localhost") as first, pytest.raises(TiecastError, match="Cannot listen on port"):
        serving.listen(*first.getsockname())


def test_the_command_serves_until_it_is_stopped(loaded, command):
    words, environment = [*command, "serve", "--port", "0"], os.environ | {"TIECAST_TOKEN": TOKEN}
    with subprocess.Popen(words, env=environment, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", said := process.stderr.readline())[0]
            with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
                assert client.get(f"/api/status?token={TOKEN}").status_code == 401
                assert client.get("/api/status", headers={"authorization": f"Bearer {TOKEN}"}).json()["scholars"] == 3
        finally:
            process.terminate()
        said += process.stderr.read()
    assert (process.returncode, TOKEN in said, "Traceback" in said) == (0, False, False)


def test_other_commands_do_not_import_the_web_stack():
    code = "import sys, tiecast.cli; print({'fastapi', 'starlette', 'uvicorn', 'pydantic'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_name_that_was_pointed_at_this_machine_is_refused(site):
    for host in ("other.example", "localhost.other.example", "127.0.0.1.other.example:80", "other.example#@localhost"):
        assert [site.get(path, headers={"host": host}).status_code for path in ("/", "/api/status")] == [400, 400]
    for host in ("localhost:9", "127.0.0.1", "[::1]:8000"):
        assert site.get("/api/status", headers={"host": host}).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"sec-fetch-site": "cross-site", "sec-fetch-mode": "no-cors", "sec-fetch-dest": "script"},
        {"sec-fetch-site": "same-site", "sec-fetch-mode": "navigate", "sec-fetch-dest": "iframe"},
        {"origin": "https://other.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
    ],
)
def test_another_site_can_neither_read_nor_change(site, cypher, headers):
    answers = [site.request(method, "/api/scholars/a", headers=headers) for method in ("GET", "OPTIONS")]
    answers += [site.post(**DISMISS, headers=headers), site.get("/scholars/a", headers=headers)]
    assert {(one.status_code, one.headers.get("access-control-allow-origin")) for one in answers} == {(403, None)}
    assert cypher("MATCH ()-[f:FEEDBACK]->() RETURN f") == []


def test_another_site_may_link_here_but_not_send_a_form(site):
    link = {"sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate", "sec-fetch-dest": "document"}
    assert site.get("/scholars/a", headers=link).status_code == 200
    assert site.post(**DISMISS, headers=link).status_code == 403
    for own in ({"sec-fetch-site": "same-origin"}, {"origin": str(site.base_url)}):
        assert site.post("/api/experts", json={"text": "origami"}, headers=own).status_code == 200


def test_no_answer_may_be_framed_kept_or_load_from_elsewhere(site):
    for path in ("/", "/nothing", "/api/status"):
        headers = site.get(path).headers
        assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(headers["content-security-policy"].split("; "))
        assert (headers["x-content-type-options"], headers["cache-control"]) == ("nosniff", "no-store")
    assert [site.get(path).status_code for path in ("/docs", "/redoc", "/api/docs")] == [404] * 3


def test_sizes_have_limits(site):
    large = b" " * (guard.LONGEST_BODY + 1)
    assert site.get(f"/api/experts?text={'a' * guard.LONGEST_ADDRESS}").status_code == 414
    assert "limit" in site.post("/api/experts", content=large).json()["detail"]
    assert site.post("/api/experts", content=iter([large])).status_code == 413
    with socket.create_connection((site.base_url.host, site.base_url.port), timeout=60) as endless:
        endless.sendall(b"GET / HTTP/1.1\r\nLong: ".ljust(serving.LONGEST_HEAD + 1, b"a"))
        assert endless.recv(12) == b"HTTP/1.1 400"


def test_apps_send_the_token(locked):
    for given in ("", "Bearer", f"Bearer {TOKEN}x", f"Basic {TOKEN}", b"Bearer \xff"):
        for path in ("/api/scholars/a", "/api/scholars/nobody", "/api/openapi.json", "/scholars/a"):
            assert locked.get(path, headers={"authorization": given}).status_code == 401
    assert locked.post(**DISMISS).status_code == 401
    assert [locked.get(path).status_code for path in ("/health", "/api/health", "/static/site.css")] == [200] * 3
    headers = {"authorization": f"Bearer {TOKEN}", "host": "tiecast.example"}
    assert locked.get("/api/scholars/a", headers=headers).json()["id"] == "a"
    assert locked.get("/api/openapi.json", headers=headers).json()["paths"]["/api/status"]["get"]["security"]


def test_browsers_sign_in(locked):
    assert 'value="/search?q=a"' in locked.get("/search?q=a").text
    assert (locked.post("/login", data={"token": "wrong é"}).status_code, dict(locked.cookies)) == (401, {})
    response = locked.post("/login", data={"token": TOKEN, "next": "/search?q=a"})
    assert (response.status_code, response.headers["location"]) == (303, "/search?q=a")
    cookie = response.headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=lax" in cookie and TOKEN not in cookie
    assert locked.get("/api/scholars/a").status_code == 200
    assert locked.post(**DISMISS, headers={"origin": "http://127.0.0.1:1"}).status_code == 403

    [name] = locked.cookies
    locked.cookies.clear()
    for value in (access.Key(TOKEN).ticket(1), access.Key("another").ticket(2**33), TOKEN, f"{2**33}."):
        assert locked.get("/api/scholars/a", headers={"cookie": f"{name}={value}"}).status_code == 401


@pytest.mark.parametrize("next", ["//other.example", "/\\other.example", "/\t/other.example", "https://other.example"])
def test_signing_in_leads_to_no_other_site(locked, site, next):
    assert locked.post("/login", data={"token": TOKEN, "next": next}).headers["location"] == "/"
    assert site.get("/login", params={"next": next}).headers["location"] == "/"


def test_a_half_restored_network_is_not_shown(site, cypher):
    cypher("CREATE (:Tiecast {id: 'restore'})")
    try:
        eventually(site, "/api/scholars/a/suggestions", 503)
        assert [site.get(path).status_code for path in ("/health", "/scholars/a", "/api/status")] == [503] * 3
    finally:
        cypher("MATCH (t:Tiecast {id: 'restore'}) DELETE t")
    eventually(site, "/api/scholars/a/suggestions", 200)


def test_it_outlasts_its_database_and_never_starts_it(tmp_path):
    (tmp_path / "tiecast.toml").write_text(SMALL_SERVER)
    owner = Tiecast(tmp_path, local=True)
    try:
        with Tiecast(tmp_path, local=True) as network, served(network) as client:
            assert [client.get(path).status_code for path in ("/health", "/api/status", "/operations")] == [503] * 3
            port = int(owner.connection().uri.rpartition(":")[2])
            eventually(client, "/api/status", 200)

            assert owner.stop_server()
            down = client.get("/api/scholars/a/suggestions")
            assert (down.status_code, down.headers["retry-after"], str(port) in down.text) == (503, "5", False)
            assert client.get("/health").status_code == 503
            assert not owner.stop_server()

            with socket.create_server(("127.0.0.1", port)):
                assert not owner.connection().uri.endswith(f":{port}")
            eventually(client, "/api/status", 200)
    finally:
        owner.stop_server()
