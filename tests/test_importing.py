"""A first load by the offline importer gives the graph that Bolt gives, and replaces nothing of anyone's."""

from collections import Counter
from itertools import combinations

import pandas as pd
import pytest
from conftest import SMALL_SERVER
from helpers import links
from hypothesis import given
from hypothesis import strategies as st

from tiecast.api import Tiecast
from tiecast.loaders.bulk import ties
from tiecast.scheduler import importing
from tiecast.server.local import LocalServer
from tiecast.server.store import Store

OWN = {"serial", "ended"}
CROWD = ";".join(f"c{number}" for number in range(101))
FILES = {
    "a.csv": f"""id,title,authors,author_ids,year,date,venue,abstract,doi,keywords,references,affiliations
p1,"One; ""quoted"" 😀",A. Lee;Bo Ray;Émile Zé,007;NA;é,2020,2020-03-05,V,Text,10.1/a,x;y,p2,Univ of Bath;;MIT
p2,,A. Lee;Bo Ray,007;NA,,,,,,,,Univ of Kent;
p3,Three,Ann Lee;B Ray;B Ray;Smile,007;NA;NA;😀,2019,,,,,,,Univ of York;;;
p4,Crowd,{CROWD},{CROWD},2021,,,,,,,
p5,Five,Bob Ray;Wide,NA;ｚ,2018,,,,,,,
""",
    "b.csv": "id,title,authors,author_ids,year,venue\np3,Three,Ann Lee,007,2019,W\np6,Six,Wide;Smile,ｚ;😀,2001,\n",
    "people.csv": "id,name,department,orcid\né,Emile Z,Physics,0000-0002-1825-0097\nlone,Lone One,,\nNA,NA,,\n",
    "links.csv": "source,target,time\n007,NA,2017\nNA,007,\nx,y,\n",
    "more links.csv": "source,target,time\n007,NA,2017\nx,007,2022-05-06\n",
    "acts.csv": "source,kind,target,item,time,count\nx,mail,y,,2020,2\nx,read,,b1,,\nz,like,z,b2,,\nx,mail,y,,2020,1\n",
    "more acts.csv": "source,kind,target,item,time,count\nx,mail,y,,2020,7\nx,read,,b1,,0\n",
    "tags.csv": "source,tag,item,time\nx,graphs,b1,2020\nw,graphs,,\n",
}
BY_NAME = {
    "named.csv": "title,authors,year,doi\nOne more,Ann Lee;Cy Dunn,2020,10.1/a\nLate work on it,Cy Dunn;Di Eng,2022,\n",
    "export.ris": "TY  - JOUR\nTI  - Five\nAU  - Ray, Bob\nPY  - 2018\nER  - \n",
}


def everything(network):
    """Counts each node and edge with its values and their types. Serials need only be dense."""
    queries = (
        "MATCH (n) UNWIND labels(n) AS label RETURN label, properties(n)",
        "MATCH (a)-[r]->(b) RETURN a.id, type(r), b.id, properties(r)",
        "SHOW INDEXES YIELD name, state WHERE name IN ['tiecast_scholar', 'tiecast_link_key'] RETURN {is: state}",
        "MATCH (s:Scholar) RETURN s.serial, {}",
    )
    rows = (record.values() for query in queries for record in network._graph._driver.execute_query(query).records)
    return Counter(repr([*row[:-1], sorted(one for one in row[-1].items() if one[0] not in OWN)]) for row in rows)


@pytest.fixture
def blank(tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "FEWEST_RECORDS", 1)
    (home := tmp_path / "a home, with (signs)").mkdir()
    (home / "tiecast.toml").write_text(SMALL_SERVER)
    one = Tiecast(home, local=True)
    yield one
    one.stop_server()


def test_an_import_gives_the_same_graph_and_keeps_the_address(blank, network, file):
    paths = [file(text, name) for name, text in FILES.items()]
    address, before = blank.connection(), blank._server.process().pid
    assert blank.status().scholars == 0
    assert blank.load(*paths) == network.load(*paths)
    assert blank._server.process().pid != before
    assert blank.connection() == address
    assert everything(blank) == everything(network)

    more = [*paths, links("007 new")]
    assert blank.load(*more) == network.load(*more)
    assert everything(blank) == everything(network)


def test_the_next_load_finishes_an_import_of_bare_names_that_was_killed(blank, network, file, monkeypatch):
    paths = [file(text, name) for name, text in (FILES | BY_NAME).items()]
    staff = file("name,department\nCy Dunn,Maths\n", "staff.csv")

    def killed(store):
        (store._folder / "data/databases").mkdir(parents=True)
        (store._imported / "data/databases/neo4j").rename(store._folder / "data/databases/neo4j")
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Store, "finish_move", killed)
        blank.load(*paths, staff=staff)
    assert blank.status().papers == 9
    assert blank.load(*paths, staff=staff) == network.load(*paths, staff=staff)
    assert everything(blank) == everything(network)


def test_a_write_at_the_last_moment_is_kept(blank, monkeypatch):
    stop, driver = LocalServer._stop, blank._graph._driver

    def write_and_stop(server):
        driver.execute_query("CREATE (:Other {kept: true})")
        return stop(server)

    with monkeypatch.context() as patch:
        patch.setattr(LocalServer, "_stop", write_and_stop)
        blank.load(pd.DataFrame({"source": ["a"], "target": ["b"]}))
    assert driver.execute_query("MATCH (n:Other) RETURN n.kept").records[0][0] is True
    assert blank.status().ties == 1
    assert not blank._server.is_blank()
    assert not (blank._server.folder / "drafts").exists()


@given(
    st.lists(st.tuples(st.sets(st.integers(0, 6), min_size=2), st.sampled_from([None, 1.5, 2.0]), st.booleans())),
    st.permutations(range(7)),
    st.integers(1, 30),
)
def test_ties_are_the_same_in_blocks_of_any_size(events, by_id, size):
    collected, expected = ties.Ties(), {}
    for people, time, is_paper in events:
        collected.add(people, time, is_paper)
        for pair in combinations(sorted(people, key=by_id.index), 2):
            expected.setdefault(pair, []).append((time, is_paper))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ties, "PAIRS_AT_ONCE", size)
        blocks = [[column.to_pylist() for column in block.values()] for block in collected.columns(by_id)]
    assert sorted(row for block in blocks for row in zip(*block, strict=True)) == sorted(
        (*pair, sorted(t for t, _ in found if t), sum(not t for t, _ in found), sum(paper for _, paper in found))
        for pair, found in expected.items()
    )
