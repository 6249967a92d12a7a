"""A paper's authors, and the addresses and ids that a record lists apart from them, by name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from tiecast.core.names import name_key, split_name
from tiecast.core.records import Author
from tiecast.core.text import words
from tiecast.loaders import limits, papers
from tiecast.loaders.reading import BadValue

_LISTED_ID = re.compile(r"/\s*((?:\d{4}-){3}\d{3}[\dX]|[A-Z]{1,3}-\d{4}-\d{4})")
_MOST_NAMESAKES = 200
"""More are not searched, so that time stays linear."""


@dataclass(eq=False, slots=True)
class Credit:
    """An author while the details are gathered."""

    name: str
    family: str | None = None
    group: bool = False
    places: list[str] = field(default_factory=list)
    orcid: str | None = None
    ids: list[str] = field(default_factory=list)

    def author(self) -> Author | None:
        return papers.author(
            self.name, self.family, affiliations=self.places, orcid=self.orcid, ids=self.ids, group=self.group
        )

    def place(self, address: str) -> None:
        # Thousands of authors may share one address, and each gets a copy.
        self.places.append(address.strip()[: limits.KEY_CHARACTERS])


class _Name(NamedTuple):
    key: str
    family: str
    given: tuple[str, ...]
    words: frozenset[str]

    @property
    def block(self) -> tuple[str, str]:
        return self.family, "".join(self.given)[:1]

    def fits(self, other: "_Name") -> bool:
        return "".join(self.given) == "".join(other.given) or all(
            ours in (theirs, theirs[0]) or theirs == ours[0]
            for ours, theirs in zip(self.given, other.given, strict=False)
        )


@lru_cache(maxsize=2**12)
def _parsed(name: str) -> _Name:
    given, family = split_name(name)
    if family is None:
        given, _, family = given.rpartition(" ")
    if len(given) <= 3 and given.isupper() and not family.isupper():
        given = " ".join(given)
    plain = re.sub("(?<=[aou])e", "", "".join(words(family)))  # Krämer, Kraemer and Kramer
    return _Name(name_key(name), plain, tuple(words(given)), frozenset(words(name)))


class Byline:
    def __init__(self, credits: Iterable[Credit]) -> None:
        self.credits = list(islice(credits, limits.AUTHORS + 1))
        if len(self.credits) > limits.AUTHORS:
            raise BadValue(f"there are more than {limits.AUTHORS:,} authors")

    @cached_property
    def _index(self) -> dict[object, list[tuple[_Name, Credit]]]:
        """Each author under their block, and under each word of their name."""
        index: dict[object, list[tuple[_Name, Credit]]] = defaultdict(list)
        for credit in self.credits:
            if not credit.group:
                name = _parsed(f"{credit.family}, {credit.name}" if credit.family else credit.name)
                for key in (name.block, *name.words):
                    index[key].append((name, credit))
        return index

    def find(self, name: str) -> Credit | None:
        """The one author whom the name can mean."""
        if len(name) > limits.KEY_CHARACTERS:
            return None
        wanted = _parsed(name.strip())
        if len(block := self._index.get(wanted.block, [])) > _MOST_NAMESAKES:
            return None
        found = [credit for own, credit in block if own.key == wanted.key]
        found = found or [credit for own, credit in block if own.fits(wanted)] or self._rearranged(wanted)
        return found[0] if len(found) == 1 else None

    def _rearranged(self, wanted: _Name) -> list[Credit]:
        """Sources differ on where a family name starts: "Vega Sol, Ana" may be "Sol, Ana Luz Vega"."""
        if sum(len(word) > 1 for word in wanted.words) < 2:
            return []
        fewest = min((self._index.get(word, []) for word in wanted.words), key=len)
        return [credit for own, credit in fewest if wanted.words <= own.words] if len(fewest) <= _MOST_NAMESAKES else []

    def place(self, names: Iterable[str], address: str) -> bool:
        """Gives the address to these authors, and tells whether there was one."""
        found = list(filter(None, map(self.find, names)))
        for credit in found:
            credit.place(address)
        return bool(found)

    def share(self, addresses: Sequence[str]) -> None:
        """Addresses without names tell whose they are only if there is one of them, or one author."""
        if len(addresses) == 1 or len(self.credits) == 1:
            for credit in self.credits:
                if not (credit.places or credit.group):
                    for address in addresses:
                        credit.place(address)

    def identify(self, orcids: str, researcher_ids: str) -> None:
        """From lists of "Family, Given/id", which are in any order and may name people who are not authors."""
        for credit, claims in self._claims(orcids).items():
            if len(claims) == 1:
                [credit.orcid] = claims
        for credit, claims in self._claims(researcher_ids).items():
            if len(set(claims.values())) == 1:  # one person may have several
                credit.ids += [f"wos:{id}" for id in claims]

    def _claims(self, listed: str) -> dict[Credit, dict[str, str]]:
        """For each author, the ids that fit nobody else, and the name that each is listed under."""
        parts = _LISTED_ID.split(listed)
        owners: dict[str, dict[Credit, str]] = defaultdict(dict)
        for before, id in zip(parts[::2], parts[1::2], strict=False):
            if credit := self.find(name := before.rpartition(";")[2].strip()):
                owners[id][credit] = name_key(name)
        claims: dict[Credit, dict[str, str]] = defaultdict(dict)
        for id, named in owners.items():
            if len(named) == 1:
                [(owner, key)] = named.items()
                claims[owner][id] = key
        return claims

    def authors(self) -> list[Author | None]:
        return [credit.author() for credit in self.credits]
