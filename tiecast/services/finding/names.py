"""How well a name fits what has been typed so far. The index finds candidates, and `fit` decides."""

import re
from functools import lru_cache

from tiecast.core.names import name_key
from tiecast.core.text import words
from tiecast.identity.forms import parse
from tiecast.services.finding.lucene import HAN, LONGEST_WORD, prefix, quoted

Words = tuple[str, ...]

_MOST_WORDS = 20
_SINGLE = re.compile(rf"[{HAN}\u3041-\u309f]")
"""The index holds each of these characters as a word."""
_PIECES = re.compile(rf"{_SINGLE.pattern}|(?:(?!{_SINGLE.pattern})\S)+")
_PLAIN = re.compile(r"(?:[A-Z](?:\.|[a-z]+) )*[A-Z][a-z]+")
_SAME, _BEGUN, _INITIAL, _SHORTENED = 4, 3, 2, 1


@lru_cache(maxsize=2**16)
def readings(name: str) -> frozenset[Words]:
    """Its words as written, and as understood: "Smith JA" is also j, a, smith, and "Xiao-Ming" one word."""
    form = parse(name)
    ways = (name_key(name), " ".join([*form.given, form.last]))
    return frozenset(filter(None, (tuple(_PIECES.findall(" ".join(words(way))))[:_MOST_WORDS] for way in ways)))


def candidates(text: str) -> str:
    """A Lucene query for every name that may fit, and roughly the best first."""
    if not (typed := readings(text)):
        return quoted(text)
    every = sorted({word[:LONGEST_WORD] for reading in typed for word in reading})
    shortest = min(sorted(typed), key=len)
    anchors = " ".join(map(prefix, [word for word in every if not _is_initial(word)] or every))
    initials = " ".join("+" * (len(shortest) < 3) + prefix(word[0]) for word in shortest)
    whole = " ".join(f"/{word}/" for word in every if not _is_initial(word))  # unlike a term, it scores all alike
    return f"(+({anchors})^2 {initials} {whole}) name:{quoted(text)}^0.001"


def fit(text: str, name: str) -> float:
    """Zero for no match."""
    plain = _PLAIN.fullmatch(name)  # most names, and many times quicker
    stored = [tuple(words(name))] if plain else readings(name)
    return max((_fit(typed, one) for typed in readings(text) for one in stored), default=0)


def _fit(typed: Words, stored: Words) -> float:
    pairs = [(_likeness(one, other), at, to) for at, one in enumerate(typed) for to, other in enumerate(stored)]
    left, matched = set(range(len(typed))), dict[int, int]()
    for likeness, at, to in sorted(pairs, key=lambda pair: -pair[0]):
        if likeness and at in left and to not in matched:
            left.remove(at)
            matched[to] = likeness
    # A name may say less than was typed, by an initial or a missing middle name, only where the family name is there.
    if (left or _SHORTENED in matched.values()) and matched.get(len(stored) - 1, 0) < _BEGUN:
        return 0
    if left and (len(matched) < max(len(stored), 2) or any(_SINGLE.match(typed[at]) for at in left)):
        return 0
    lacks_first = len(typed) > 1 and 0 not in matched
    return (sum(matched.values()) + (sorted(typed) == sorted(stored)) + (typed == stored) / 2 - lacks_first) / len(
        typed
    )


def _likeness(typed: str, stored: str) -> int:
    if stored.startswith(typed):
        return _INITIAL if _is_initial(typed) else _SAME if typed == stored else _BEGUN
    return _SHORTENED if typed.startswith(stored) and len(stored) != 2 else 0


def _is_initial(word: str) -> bool:
    return len(word) == 1 and not _SINGLE.match(word)
