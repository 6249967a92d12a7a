"""Decides who is who, and which id each person has. It reads and writes nothing."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np

from tiecast.core.records import digest
from tiecast.identity import rows
from tiecast.identity.census import Census
from tiecast.identity.clusters import Clusters
from tiecast.identity.joining import join_alike
from tiecast.identity.pins import NAMELESS
from tiecast.identity.traces import Traces


@dataclass(frozen=True)
class StaffMatch:
    scholar: str
    status: str
    candidates: list[str]


@dataclass(frozen=True)
class Resolution:
    scholars: list[str]
    """For each authorship."""
    staff: dict[int, StaffMatch]
    former: dict[str, str]
    """The ids that have just gone, or that a staff list uses, and whom they now mean."""


def resolve(census: Census) -> Resolution:
    mentions = census.mentions
    with_papers = {author.id for author in mentions.authors[: census.authorships]}
    lone = [row for row in census.listed if mentions.authors[row].id not in with_papers]
    among = sorted({*range(census.authorships), *census.listed} - {*lone})
    clusters, traces = Clusters(mentions, apart=[*lone, *census.staff]), Traces(mentions)
    join_alike(clusters, traces, np.array(among, int))
    for row, verdict in rows.attach(clusters, traces, lone, among).items():
        if verdict.root is not None:
            clusters.join(row, verdict.root)

    verdicts = _staff(census, clusters, traces)
    roots = clusters.roots().tolist()
    holder = {row: roots[row] if verdict.root is None else verdict.root for row, verdict in verdicts.items()}
    before = Counter(
        (edge.scholar, roots[paper.first + edge.at])
        for paper in census.papers
        for edge in paper.edges
        if edge.at is not None
    )
    held = {author.id for author in mentions.authors}
    ids = _ids(census, clusters, sorted({*roots[: census.authorships], *holder.values()}), holder, before, held)

    gone, staff = (census.made | census.staff_scholars.keys()) - set(ids.values()) - held, {}
    former = {old: ids[root] for (old, root), _ in reversed(before.most_common()) if old in gone}
    for row, verdict in verdicts.items():
        known, scholar = census.staff[row], ids[holder[row]]
        status = "matched" if verdict.root is not None else "doubtful" if verdict.doubts else "unmatched"
        doubts = [ids.get(root) or clusters.facts(root).own or "" for root in verdict.doubts]
        staff[row] = StaffMatch(scholar, status, doubts)
        if known.key not in held and known.key not in census.merged:
            former[known.key] = scholar
    return Resolution(
        [ids[root] for root in roots[: census.authorships]],
        staff,
        {old: now for old, now in former.items() if old != now},
    )


def _staff(census: Census, clusters: Clusters, traces: Traces) -> dict[int, rows.Verdict]:
    """A correction settles a row, or an equal id with a like name. The rest go by evidence, among those left."""
    among = [*range(census.authorships), *census.listed]
    labelled = {
        label: clusters.root(mention)
        for mention in among
        if (label := census.mentions.pins.get(mention) or census.mentions.authors[mention].id)
    }
    settled = {}
    for row, known in census.staff.items():
        if known.confirmed is not None:
            root = labelled.get(known.confirmed, labelled.get(census.former.get(known.confirmed, "")))
            if root is not None or not known.confirmed:
                settled[row] = rows.Verdict(root)
        elif (root := labelled.get(known.key)) is not None and clusters.resembles(row, root):
            settled[row] = rows.Verdict(root)
    taken = {verdict.root for verdict in settled.values()}
    free = [mention for mention in among if clusters.root(mention) not in taken] if census.staff else []
    return settled | rows.attach(clusters, traces, [row for row in census.staff if row not in settled], free)


def _ids(
    census: Census,
    clusters: Clusters,
    roots: list[int],
    holder: dict[int, int],
    before: Counter[tuple[str, int]],
    held: set[str | None],
) -> dict[int, str]:
    """Each claim is tried for everyone before the next, and no id is given twice. Tables have the `held` ids."""
    facts, ids, taken = {root: clusters.facts(root) for root in roots}, {}, set()
    reserved = {row.key for row in census.staff.values()}
    displaced: dict[str, list[str]] = {}
    for old, now in sorted(census.former.items()):
        if now in reserved or now in held:
            displaced.setdefault(now, []).append(old)

    def claims() -> Iterator[tuple[int, str | None]]:
        yield from ((root, known.own) for root, known in facts.items())
        yield from ((root, id) for row, root in holder.items() if (id := census.staff[row].record.id) not in held)
        pins = ((root, pin) for root, known in facts.items() if (pin := known.pin) and not pin.startswith(NAMELESS))
        yield from ((root, pin) for root, pin in pins if pin not in reserved)
        for (old, root), _ in sorted(before.items(), key=lambda item: (-item[1], item[0])):
            if (old in census.made or old in facts[root].ids) and old not in reserved:
                yield root, old
            # A row's id has left these authorships, so the id that it displaced comes back.
            yield from ((root, id) for id in displaced.get(old, ()) if id.startswith("tc:") or id in facts[root].ids)
        yield from ((root, key) for row, root in holder.items() if (key := census.staff[row].key) not in held)
        for root, known in facts.items():
            usable = [id for id in known.ids if id not in census.made and id not in census.former]
            for id in sorted(usable, key=lambda id: (id not in census.known, not id.startswith("orcid:"), id)):
                yield root, id
        for root, known in facts.items():
            for number in count():
                if root in ids:
                    break
                title = census.mentions.papers[census.mentions.paper[root]].title
                id = f"tc:{digest(known.fullest, title, number)[:12]}"
                yield root, None if id in census.known or id in census.former else id

    for root, id in claims():
        if id and root not in ids and id not in taken:
            ids[root] = id
            taken.add(id)
    return ids
