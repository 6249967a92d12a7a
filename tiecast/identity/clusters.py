"""Mentions joined into people, and what forbids a join."""

import copy
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

import numpy as np

from tiecast.core.sparse import Array
from tiecast.identity.forms import Agreement, Form, agreement, related
from tiecast.identity.mentions import Mentions


@dataclass(slots=True)
class Facts:
    """What is known of one cluster."""

    own: str | None
    """Its id in Tiecast's own tables."""
    pin: str | None
    forms: frozenset[Form]
    ids: frozenset[str]
    shared_papers: frozenset[int]
    """Its papers on which a similar name stands too."""

    @property
    def fullest(self) -> Form:
        return max(self.forms, key=lambda form: (form.detail, form))

    @property
    def orcids(self) -> set[str]:
        return {id for id in self.ids if id.startswith("orcid:")}

    def excludes(self, other: "Facts") -> bool:
        """Two authors of one paper are two people, and so are two ids of our tables, two pins or two ORCIDs."""
        if (self.own and other.own and self.own != other.own) or (self.pin and other.pin and self.pin != other.pin):
            return True
        if self.ids and other.ids and self.orcids and other.orcids and self.orcids.isdisjoint(other.orcids):
            return True
        return not self.shared_papers.isdisjoint(other.shared_papers)

    def agreement(self, other: "Facts") -> Agreement:
        """Names agree if some two forms do, and no two of one block disagree, as John and Jane Smith do."""
        best = Agreement.NONE
        for ours in self.forms:
            for theirs in other.forms:
                found = agreement(ours, theirs)
                if not found and ours.block == theirs.block and ours not in other.forms and theirs not in self.forms:
                    return Agreement.NONE
                best = max(best, found)
        return best


class Clusters:
    """A cluster goes by the number of one of its mentions. It starts as what ids and pins say."""

    def __init__(self, mentions: Mentions, apart: Collection[int] = ()) -> None:
        """The mentions of `apart` are not joined by their ORCIDs."""
        self.mentions = mentions
        self._parent = list(range(len(mentions)))
        self._facts: dict[int, Facts] = {}
        places = [(paper, form.last) for paper, form in zip(mentions.paper.tolist(), mentions.forms, strict=True)]
        self._crowded = {place for place, count in Counter(places).items() if count > 1}
        self._join_identified(set(apart))

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._parent, twin._facts = list(self._parent), dict(self._facts)
        return twin

    def root(self, mention: int) -> int:
        parent = self._parent
        while parent[mention] != mention:
            parent[mention] = mention = parent[parent[mention]]
        return mention

    def roots(self) -> Array:
        """Of every mention."""
        roots = np.array(self._parent, int)
        while ((higher := roots[roots]) != roots).any():
            roots = higher
        return roots

    def facts(self, root: int) -> Facts:
        if root in self._facts:
            return self._facts[root]
        author, form, paper = self.mentions.authors[root], self.mentions.forms[root], int(self.mentions.paper[root])
        shared = frozenset([paper] if (paper, form.last) in self._crowded else ())
        return Facts(author.id, self.mentions.pins.get(root), frozenset([form]), frozenset(author.source_ids), shared)

    def resembles(self, mention: int, root: int) -> bool:
        """Whether the names are near enough for an equal id to be believed."""
        return any(related(self.mentions.forms[mention], form) for form in self.facts(root).forms)

    def join(self, one: int, other: int) -> None:
        """Of two roots, the smaller stays one."""
        one, other = sorted((one, other))
        a, b = self.facts(one), self.facts(other)
        self._parent[other] = one
        self._facts.pop(other, None)
        self._facts[one] = Facts(
            a.own or b.own, a.pin or b.pin, a.forms | b.forms, a.ids | b.ids, a.shared_papers | b.shared_papers
        )

    def _join_identified(self, apart: set[int]) -> None:
        first: dict[object, int] = {}
        for mention, author in enumerate(self.mentions.authors):
            label = author.id or self.mentions.pins.get(mention) or (author.group and self.mentions.forms[mention])
            if label and (earlier := first.setdefault(label, mention)) != mention:
                self.join(self.root(earlier), mention)
        for by_orcid in (True, False):
            holders: dict[str, list[int]] = {}
            for mention, author in enumerate(self.mentions.authors):
                for id in () if mention in apart else author.source_ids:
                    if id.startswith("orcid:") == by_orcid:
                        self._join_holder(mention, holders.setdefault(id, []))

    def _join_holder(self, mention: int, holders: list[int]) -> None:
        """Services sometimes give one id to two people, so the names must have something in common."""
        ours = self.root(mention)
        for theirs in map(self.root, holders[:20]):
            if theirs == ours:
                return
            if not self.facts(ours).excludes(self.facts(theirs)) and self.resembles(mention, theirs):
                return self.join(ours, theirs)
        holders.append(mention)
