"""A backup holds everything, and a restore either ends whole or is seen not to have."""

import gzip
from pathlib import Path

import pytest
from helpers import links, lists
from hypothesis import given
from hypothesis import strategies as st
from stored import make

from tiecast.api import InputError, Tiecast, TiecastError
from tiecast.cypher import schema
from tiecast.cypher.graph import Graph
from tiecast.services.backups import backup, backup_file

STORED = Path(__file__).parent / "stored"
CURRENT = STORED / f"format-{schema.FORMAT}.backup"
VALUES = """{
  bytes: $bytes, nan: NaN, floats: [1.0, NaN, -Inf], large: 9223372036854775807, none: [], text: $odd, flags: [true],
  utc: datetime('2020-01-02T03:04:05.123456789Z'), zoned: datetime('2021-10-31T02:30+01:00[Europe/Berlin]'),
  local: localdatetime('2020-01-02T03:04'), days: [date('2020-01-02'), date('0001-01-01')], time: time('03:04-02:30'),
  clock: localtime('03:04'), span: duration({months: 14, days: -3, seconds: 1.5}),
  flat: point({latitude: 1.5, longitude: 2.5}), high: [point({x: 1, y: 2, z: 3})]
}"""


@pytest.fixture
def everything(cypher):
    """Every node and edge but the lease, with the exact type of each value."""

    def read():
        rows = cypher("""
            CALL () { MATCH (e) WHERE NOT (e:Tiecast AND e.id = 'lease') RETURN e, labels(e) AS about
                      UNION ALL MATCH (a)-[e]->(b) RETURN e, [[a.id, type(e), b.id]] AS about }
            RETURN about, [key IN keys(e) | [key, e[key], valueType(e[key]), toStringOrNull(e[key])]]""")
        return sorted([sorted(map(repr, part)) for part in row] for row in rows)

    return read


def fail_at(monkeypatch, failing):
    def write(self, name, /, real=Graph.write, **values):
        rows = real(self, name, **values)
        if name == failing:
            raise KeyboardInterrupt
        return rows

    monkeypatch.setattr(Graph, "write", write)


def hidden(cypher):
    return {id for (id,) in cypher("MATCH (s:TiecastHidden) RETURN s.id")}


def test_everything_comes_back(network, cypher, wipe, everything, tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "PAGE", 300)
    make.fill(network, tmp_path)
    cypher(
        f"MATCH (s:Scholar {{id: 'ann'}}) CREATE (s)-[e:`A NEW TYPE`]->(n:TiecastNew) SET e = {VALUES}, n = {VALUES}",
        bytes=bytes(range(256)),
        odd="王\x00'",
    )
    before = everything()
    cypher("MATCH (s:Scholar {id: 'ann'}) CREATE (s)-[:OWNS]->(:Car {plate: 'theirs'})")
    (path := tmp_path / "all.backup").touch(0o644)
    report = network.backup(path)
    assert (report.nodes + report.edges, report.scholars) == (len(before), network.status().scholars)
    assert path.stat().st_mode & 0o777 == 0o600
    assert not any(word in gzip.decompress(path.read_bytes()) for word in (b"theirs", b"lease"))
    wipe()
    assert network.restore(path) == report
    assert everything() == before
    network.restore(path, replace=True)
    assert everything() == before


@pytest.mark.parametrize("path", sorted({CURRENT, *STORED.glob("*.backup")}), ids=lambda path: path.stem)
def test_a_stored_network_is_opened_read_and_scored(network, cypher, path):
    network.restore(path)
    assert [(one.id, one.accepted) for one in network.suggest("ann").items] == [("di", True), ("ed", False)]
    assert network.suggest("bo2").scholar.id == "bo"
    network.run(make.papers(), links("ann flo"), method="adamic-adar")
    assert {one.id for one in network.suggest("ann").items} == {"di", "ed", "gus"}
    assert [one.paper for one in network.papers("ed")] == ["p3", "p6"]
    assert (hidden(cypher), "hal" in lists(cypher)) == ({"hal"}, False)
    assert cypher("MATCH (s:Scholar) WHERE s.id IN ['ann', 'ida'] RETURN s.department") == [("Botany",)]


def test_data_is_replaced_only_when_asked_and_other_applications_keep_theirs(network, cypher, everything):
    network.load(links("ann x"))
    cypher("MATCH (s:Scholar {id: 'ann'}) CREATE (:Car {id: 'car'})<-[:OWNS]-(s), (:Car {id: 'spare'})")
    before = everything()
    with pytest.raises(TiecastError, match="--replace"):
        network.restore(CURRENT)
    assert everything() == before
    assert network.restore(CURRENT, replace=True).scholars == network.status().scholars
    assert cypher("MATCH (c:Car) RETURN c.id, [(s)-->(c) | s.name] ORDER BY c.id") == [
        ("car", ["Ann Wren"]),
        ("spare", []),
    ]


@pytest.mark.parametrize("killed", [None, "clear_nodes", "create_edges"])
def test_later_wishes_outlast_a_restore_even_a_killed_one(network, cypher, everything, monkeypatch, killed):
    network.restore(CURRENT)
    network.load(links("new ann"))
    network.merge("new", "gus")
    network.hide("new")
    network.erase("flo")
    network.dismiss("ann", "di")
    if killed:
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            fail_at(patch, f"backup/{killed}")
            network.restore(CURRENT, replace=True)
        for call in (network.status, network.score, lambda: network.hide("ann")):
            with pytest.raises(TiecastError, match="partly restored"):
                call()
    network.restore(CURRENT, replace=not killed)
    assert [(one.rank, one.id) for one in network.suggest("ann").items] == [(1, "ed")]
    assert cypher("MATCH (:Scholar {id: 'ann'})-[f:FEEDBACK]->({id: 'di'}) RETURN f.kind") == [("dismiss",)]
    assert hidden(cypher) == {"hal", "gus", "new"}
    assert "gus" not in repr(lists(cypher)).lower()
    assert not any(word in repr(everything()) for word in ("Ibis", "TiecastReplaced"))
    network.load(make.papers())
    assert "Ibis" not in repr(everything())
    assert cypher("MATCH (s:Scholar) RETURN count(s) - count(DISTINCT s.serial)") == [(0,)]


def test_a_backup_from_before_any_erasure_brings_nobody_back(network, cypher, tmp_path):
    network.load(links("a b", "b c"))
    network.backup(path := tmp_path / "all.backup")
    network.erase("c")
    network.restore(path, replace=True)
    network.load(links("a c"))
    assert cypher("MATCH (s:Scholar) RETURN s.id ORDER BY s.id") == [("a",), ("b",)]
    with pytest.raises(TiecastError, match="different keys"):
        network.restore(CURRENT, replace=True)
    assert network.status().scholars == 2


def test_someone_hidden_during_a_backup_is_hidden_in_it(network, cypher, wipe, tmp_path, monkeypatch):
    def write(self, name, /, real=Graph.write, **values):
        if name == "backup/edges":
            network.hide("ed")
        return real(self, name, **values)

    network.restore(CURRENT)
    monkeypatch.setattr(Graph, "write", write)
    network.backup(path := tmp_path / "all.backup")
    wipe()
    network.restore(path)
    assert hidden(cypher) == {"hal", "ed"}


def test_a_backup_that_fails_leaves_the_old_file(network, file, monkeypatch):
    path = file("old", "all.backup")
    with pytest.raises(TiecastError, match="nothing to back up"):
        network.backup(path)
    network.load(links("a b"))
    fail_at(monkeypatch, "backup/edges")
    with pytest.raises(KeyboardInterrupt):
        network.backup(path)
    assert [one.read_text() for one in path.parent.iterdir()] == ["old"]


def test_a_bad_file_changes_nothing(network, everything, file):
    whole = CURRENT.read_bytes()
    inner = gzip.decompress(whole)
    newer = b"Tiecast backup, format %d\n" % (schema.FORMAT + 1)
    network.load(links("a b"))
    before = everything()
    for content, cause in [
        (b"", "not a Tiecast backup"),
        (b"source,target\n", "not a Tiecast backup"),
        (gzip.compress(b"source,target\n"), "not a Tiecast backup"),
        (whole[:-1], "cut short"),
        (whole + whole, "damaged"),
        (gzip.compress(inner[: inner.index(b"\n") + 1]), "cut short"),
        (gzip.compress(newer + inner.partition(b"\n")[2]), "Upgrade Tiecast"),
    ]:
        with pytest.raises(InputError, match=rf"bad\.backup: .*{cause}"):
            network.restore(file(content, "bad.backup"), replace=True)
    assert everything() == before


@given(place=st.floats(0, 0.999), cut=st.booleans())
def test_any_cut_or_changed_byte_is_noticed(tmp_path_factory, place, cut):
    content = bytearray(CURRENT.read_bytes())
    at = 10 + int(place * (len(content) - 10))  # gzip's own header holds no data
    content[at] ^= 0xFF
    (path := tmp_path_factory.getbasetemp() / "changed.backup").write_bytes(content[:at] if cut else content)
    with path.open("rb") as file, pytest.raises(InputError):
        backup_file.verified(file)


def test_a_newer_database_is_refused_unchanged(network, cypher, everything, tmp_path):
    network.load(links("a b"))
    cypher("MATCH (t:Tiecast {id: 'network'}) SET t.format = t.format + 1")
    before = everything()
    with Tiecast(network.home, local=True) as later:
        for call in (lambda: later.restore(CURRENT, replace=True), lambda: later.backup(tmp_path / "all.backup")):
            with pytest.raises(TiecastError, match="Upgrade Tiecast"):
                call()
    assert everything() == before


def test_the_commands_reach_another_server(network, cli, tmp_path):
    server = network.connection()
    names = {"NEO4J_URI": server.uri, "NEO4J_USERNAME": server.username, "NEO4J_PASSWORD": server.password}
    assert "Restored 9 scholars" in cli("restore", CURRENT, "--home", tmp_path / "other", **names).stderr
    assert "Wrote 9 scholars" in cli("backup", "-o", tmp_path / "all.backup").stderr
