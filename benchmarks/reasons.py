"""Checks a sample of the stored reasons against the graph: every name, count, year and term. It shares no code with
the engine.

python benchmarks/reasons.py HOME [COUNT]
"""

import json
import random
import re
import sys
from collections import Counter
from itertools import product

import neo4j

from tiecast.api import Tiecast
from tiecast.core.text import key


class Facts:
    def __init__(self, driver: neo4j.Driver) -> None:
        self.ask = lambda text, **values: driver.execute_query(text, values).records

    def ties(self, id: str) -> dict[str, tuple[str, list[float]]]:
        found = self.ask("MATCH (:Scholar {id: $id})-[t:TIE]-(z) RETURN z.id, z.name, t.times", id=id)
        return {other: (name, times) for other, name, times in found}

    def papers(self, id: str) -> list[dict]:
        return [
            row[0]
            for row in self.ask("MATCH (:Scholar {id: $id})-[:WROTE]->(p) WITH DISTINCT p RETURN properties(p)", id=id)
        ]

    def says(self, id: str, term: str) -> bool:
        """Whether the term is in what the person wrote, tagged or gave as their profile or affiliation."""
        texts = self.ask(
            """MATCH (s:Scholar {id: $id}) RETURN [s.profile, s.department + ', ' + s.affiliation, s.affiliation,
            s.department] + [(s)-[:TIECAST_TAG]->(t) | t.id] + [(s)-[w:WROTE]->() | w.affiliation]""",
            id=id,
        )[0][0]
        for paper in self.papers(id):
            texts += [paper.get("title"), paper.get("abstract"), paper.get("venue"), *paper.get("keywords", [])]
        return any(key(term) in key(text) for text in texts if text)


def in_common(facts: Facts, a: str, b: str, count: str, name: str, year: str | None) -> bool:
    ours, theirs = facts.ties(a), facts.ties(b)
    latest = {z: int(max(ours[z][1] + theirs[z][1], default=0)) for z in ours.keys() & theirs.keys()}
    named = [latest[z] for z in latest if ours[z][0] == name]
    return len(latest) == int(count) and bool(named) and (not year or int(year) == max(named) == max(latest.values()))


def through(facts: Facts, a: str, b: str, text: str) -> bool:
    """A name may itself hold a comma or an "and", so the path is followed name by name."""
    ties = facts.ties(a)
    if any(name == text and b in facts.ties(z) for z, (name, _) in ties.items()):
        return True
    steps = product(ties.items(), (", ", " and "))
    return any(
        through(facts, z, b, text[len(name + gap) :]) for (z, (name, _)), gap in steps if text.startswith(name + gap)
    )


def terms(facts: Facts, a: str, b: str, text: str) -> bool:
    gaps = [gap.span() for gap in re.finditer(" and on | and ", text)]
    readings = [[text], *([text[:start], text[end:]] for start, end in gaps)]
    return any(all(facts.says(one, term) for term, one in product(parts, (a, b))) for parts in readings)


def has(facts: Facts, b: str, name: str, count: str, noun: str, since: str | None) -> bool:
    papers = [one for one in facts.papers(b) if not since or one.get("year", 0) >= int(since)]
    real = facts.ask("MATCH (s:Scholar {id: $id}) RETURN s.name", id=b)[0][0]
    return name == real and len(papers if noun == "paper" else facts.ties(b)) == int(count)


def verdict(facts: Facts, a: str, b: str, clause: str) -> tuple[str, bool | None]:
    """The kind of clause, and whether it is true; None if it states no name, count or year."""
    common = r"(\d+) \S+ in common, (?:including |most recently )?(.+?)(?:(?:, most recently)? in (\d{4}))?"
    if found := re.fullmatch(common, clause):
        return "in common", in_common(facts, a, b, *found.groups())
    if found := re.fullmatch(r"[Cc]onnected through (.+)", clause):
        return "path", through(facts, a, b, found[1])
    if found := re.fullmatch(r"(.+) has (\d+) (paper|co-author|connection)s?(?: since (\d{4}))?", clause):
        return "activity", has(facts, b, *found.groups())
    if re.match(r"[Bb]oth are close to|[Rr]elated by recorded activity|.* is close to the community", clause):
        return "no fact", None
    if found := re.fullmatch(
        r"[Bb]oth (?:write on|work on|publish in|affiliated with|list) (.+?)(?: among their topics)?", clause
    ):
        return "terms", terms(facts, a, b, found[1])
    return "unknown", False


def check(home: str, count: int) -> dict[str, int]:
    with Tiecast(home) as network:
        login = network.connection()
    with neo4j.GraphDatabase.driver(
        login.uri, auth=(login.username, login.password), notifications_min_severity="OFF"
    ) as driver:
        facts, chance, tally = Facts(driver), random.Random(0), Counter[str]()
        people = sorted(facts.ask("MATCH (s:Scholar) WHERE EXISTS { (s)-[:SUGGESTED]->() } RETURN collect(s.id)")[0][0])
        for a in chance.choices(people, k=count):
            listed = facts.ask(
                "MATCH (:Scholar {id: $id})-[s:SUGGESTED]->(b) RETURN b.id, s.reason ORDER BY s.rank", id=a
            )
            b, reason = chance.choice(listed)
            for clause in re.split(r"; (?=both |\d+ \S+ in common|connected through )", reason.removesuffix(".")):
                kind, true = verdict(facts, a, b, clause)
                if true is False and verdict(facts, a, b, clause + ".")[1] is not True:  # a name may end the sentence
                    tally["false"] += 1
                    print(f"false for {a} and {b}: {clause}", file=sys.stderr)
                tally[kind] += 1
        return {"reasons": count, "false": 0} | tally


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    print(json.dumps(check(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 1000)))
