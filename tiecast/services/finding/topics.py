"""What a text is about, and what people work on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pandas as pd

from tiecast.core import terms
from tiecast.core.text import words
from tiecast.cypher.graph import Row

_LONGEST = 60


class Term(NamedTuple):
    spelling: str
    uses: float
    is_phrase: bool


def terms_of(texts: list[str]) -> Iterator[list[Term]]:
    """Each text's words and phrases, the commonest first. Among equals the longer lead, as they tend to say more."""
    found = terms.count(pd.Series(texts * 2))  # a phrase is a term only if it occurs twice
    for number in range(len(texts)):
        own = slice(*found.counts.indptr[number : number + 2])
        term, uses = found.counts.indices[own], found.counts.data[own]
        each = map(Term, [found.spellings[at] for at in term.tolist()], uses.tolist(), found.is_phrase[term].tolist())
        yield sorted(each, key=lambda one: (-one.uses, -len(one.spelling)))


def of(people: Sequence[Row], count: int) -> list[list[str]]:
    """Keywords and tags, and then the terms of titles and profiles. `people` are as `profile/texts` gives them."""
    texts = [" . ".join([one["profile"] or "", *(paper[0] for paper in one["papers"])]) for one in people]
    return [_chosen(_labels(one), found, count) for one, found in zip(people, terms_of(texts), strict=False)]


def _labels(person: Row) -> list[str]:
    uses = Counter(keyword.lower() for paper in person["papers"] for keyword in paper[1:])
    uses.update({tag.lower(): times for tag, times in person["tags"]})
    least = 1 if len(person["papers"]) < 10 else 2
    return [label for label, times in uses.most_common() if times >= least and len(label) <= _LONGEST]


def _chosen(labels: list[str], found: list[Term], count: int) -> list[str]:
    """A label must add a word, and a term may repeat none."""
    best = sorted(found, key=lambda one: -one.uses * (3 if one.is_phrase and one.uses > 1 else 1))
    kept: list[str] = []
    seen: set[str] = set()
    for place, topic in enumerate([*labels, *(one.spelling for one in best)]):
        own = {word.removesuffix("s") for word in words(topic)}
        if own - seen and (place < len(labels) or own.isdisjoint(seen)):
            kept.append(topic)
            seen |= own
        if len(kept) == count:
            break
    return kept
