"""What is remembered of erased people: keyed hashes of the facts by which a later load knows them again."""

import hmac
import re
from collections.abc import Collection, Iterable, Iterator

import msgspec
from msgspec.structs import replace

from tiecast.core.names import name_key
from tiecast.core.records import Author, Paper, Scholar, Staff, digest
from tiecast.core.text import key
from tiecast.cypher.graph import Transaction
from tiecast.identity.forms import parse
from tiecast.identity.keys import doi_of, is_short, staff_key

Mark = tuple[object, ...]
Spelling = tuple[str, str]
_ANY = "*"
"""After an initial: any given name that starts with it."""


class Marks:
    """`mark in marks` knows only of those that were fetched."""

    def __init__(self, tx: Transaction, secret: str) -> None:
        self._tx, self._secret = tx, bytes.fromhex(secret)
        self._known: set[Mark] = set()

    def __contains__(self, mark: Mark) -> bool:
        return mark in self._known

    def hashed(self, mark: Mark) -> str:
        return hmac.digest(self._secret, msgspec.json.encode(mark), "sha256")[:16].hex()

    def fetch(self, marks: Iterable[Mark]) -> None:
        asked = {self.hashed(mark): mark for mark in set(marks)}
        self._known.update(asked[found] for found in self._tx.run("erase/known", hashes=list(asked))[0]["hashes"])

    def keep(self, marks: Iterable[Mark]) -> None:
        self._tx.run("erase/keep", hashes=sorted(set(map(self.hashed, marks))))

    def without(self, paper: Paper, gone: Collection[int], ids: Collection[str]) -> Paper:
        """With gaps for the authors at these indexes, so that the others keep their places, and without these ids."""
        authors = [
            Author("", family=self.hashed(("gap", key(paper.title), name_key(one.name))))
            if at in gone
            else replace(
                one, id=None if one.id in ids else one.id, source_ids=[id for id in one.source_ids if id not in ids]
            )
            for at, one in enumerate(paper.authors)
        ]
        return replace(paper, authors=authors)


def ids_of(author: Author) -> list[str]:
    return [*filter(None, [author.id]), *author.source_ids]


def handles(row: Scholar | Staff) -> list[str]:
    return list(filter(None, [row.orcid and f"orcid:{row.orcid}", row.email and f"mailto:{row.email.lower()}"]))


def of_staff(row: Staff) -> Mark:
    """The key of a row with neither id nor e-mail is a namesake's too."""
    return ("staff", staff_key(row), *([] if row.id or row.email else [row.affiliation, *sorted(row.departments)]))


def of_named_id(id: str, name: str, family: str | None = None) -> Mark:
    """A staff list's id may be someone else's in the other tables, so it counts only with the family name."""
    return ("named", id, parse(name, family).last)


def paper_ids(paper: Paper) -> dict[Mark, str]:
    """Each with its service."""
    services = {id: id.partition(":")[0] for id in filter(None, [doi_of(paper), *paper.source_ids])}
    return {("paper", id): service for id, service in (services | ({paper.id: ""} if paper.id else {})).items()}


def titles(paper: Paper, years: Iterable[int] = (0,)) -> list[Mark]:
    """A long title also counts in these `years` from its own, on which exports often differ."""
    title, year = key(paper.title) or paper.title, int(paper.time) if paper.time else None
    if is_short(title):
        return [("title", title, year, key(paper.venue or ""))] if title else []
    return [("title", title.replace(" ", ""), year and year + more) for more in years]


def of_authorship(place: Mark, paper: Paper, at: int) -> Iterator[Mark]:
    """Any of these shows that this author of the paper known as `place` was erased."""
    for spelling in _read_as(paper.authors[at]):
        yield (place, spelling)
        yield (place, spelling, at, len(paper.authors))


def of_paper(versions: Iterable[tuple[Paper, Collection[int]]], names: Iterable[Author]) -> Iterator[Mark]:
    """What to keep of one paper's records, each with the indexes of a person who has been printed as `names`.

    A spelling that a co-author answers to as well counts only at its place in the list.
    """
    versions, spellings = list(versions), _printed_as(names)
    others = (one for paper, gone in versions for at, one in enumerate(paper.authors) if at not in gone)
    taken = {spelling for one in others for spelling in _read_as(one)}
    shared = spellings & {*taken, *((last, start.removesuffix(_ANY)) for last, start in taken)}
    for paper, gone in versions:
        ids = paper_ids(paper)
        yield from ((title, service) for title in titles(paper, (-1, 0, 1)) for service in ids.values())
        for place in (*ids, *titles(paper, (-1, 0, 1))):
            yield place
            yield from ((place, spelling) for spelling in spellings - shared)
            yield from ((place, spelling, at, len(paper.authors)) for spelling in shared for at in gone)


def veiled(place: Mark) -> tuple[str, str]:
    """How a paper that was taken out is known, since the graph keeps neither its title nor, for a source, its ids."""
    return "withdrawn", digest(*place)


def withdrawn(paper: Paper) -> list[str]:
    """What its authors keep of a record that is taken out: each veiled place, and the title with each service."""
    ids = paper_ids(paper)
    with_services = [f"{veiled(title)[1]} {service}" for title in titles(paper) for service in ids.values()]
    return [veiled(place)[1] for place in (*ids, *titles(paper))] + with_services


def of_withdrawn(hashes: Iterable[str], names: Iterable[Author], kept: Iterable[Mark]) -> Iterator[Mark]:
    """What to keep of a person's withdrawn records. Of a paper that is still stored, the `kept` marks say more."""
    spellings, known = _printed_as(names), set(map(veiled, kept))
    for hash, *services in (one.split(" ", 1) for one in hashes):
        if (place := ("withdrawn", hash)) not in known:
            yield place
            yield from ((place, detail) for detail in services or spellings)


def _spellings(author: Author) -> list[Spelling]:
    """The family name and the start of the given name, in either order."""
    form = parse(author.name, author.family)
    return [
        (re.sub("(?<=[aou])e", "", one.last), re.sub("(?<=[aou])e", "", "".join(one.given[:1]))[:3])
        for one in filter(None, (form, form.turned()))
    ]


def _read_as(author: Author) -> set[Spelling]:
    return {(last, start) for last, given in _spellings(author) for start in (given, given[:1] + _ANY)}


def _printed_as(names: Iterable[Author]) -> set[Spelling]:
    found = {_spellings(one)[0] for one in names}
    in_full = {(last, given[0]) for last, given in found if len(given) > 1}
    initials = {(last, given[:1]) for last, given in found}
    return found | initials | {(last, initial + _ANY) for last, initial in initials - in_full}
