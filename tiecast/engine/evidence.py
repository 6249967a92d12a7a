"""One true thing about a pair, kept apart from its wording."""

from collections.abc import Sequence
from functools import lru_cache

import msgspec


class Evidence(msgspec.Struct, frozen=True, gc=False):
    wording: str
    """A template of Tiecast's own, never users' text. {0}, {1}… are the people."""
    people: tuple[int, ...] = ()
    count: int = 0
    year: int = 0
    terms: tuple[str, ...] = ()
    nameless: str = "connected through other people"
    """The wording where one of the people may not be named."""

    def public(self, names: Sequence[str | None]) -> "Evidence":
        for person in self.people:
            if names[person] is None:
                return Evidence(self.nameless, count=self.count)
        return self

    def repeats(self, other: "Evidence") -> bool:
        if self.terms and other.terms:
            return not words_of(" ".join(self.terms)).isdisjoint(words_of(" ".join(other.terms)))
        return self == other

    def say(self, names: Sequence[str | None]) -> str:
        people = [names[person] for person in self.people]
        terms = (" and on " if any(" and " in term for term in self.terms) else " and ").join(self.terms)
        return self.wording.format(*people, count=self.count, year=self.year, terms=terms)


@lru_cache(2**16)
def words_of(term: str) -> frozenset[str]:
    """Without a plural's s, so that a reason does not name both agent and agents."""
    return frozenset(word.removesuffix("s") for word in term.split())


PRIVATE = Evidence("related by recorded activity, which is kept private")
"""Stands for interactions: a reason never says what someone did or viewed."""
