"""A printed name as comparable parts, and whether two such forms can name one person."""

import re
import tomllib
from collections.abc import Iterable
from enum import IntEnum
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

from tiecast.core.names import SUFFIXES, split_name
from tiecast.core.text import fold, words

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_TITLES = {"dr", "prof", "professor", "phd"}


class Form(NamedTuple):
    """`last` is the family name's last word. `given` has all the words before it, an initial being one letter."""

    last: str
    given: tuple[str, ...]

    @property
    def block(self) -> str:
        """Forms of one person share this, in one order or the other."""
        return f"{self.last} {self.given[0][0]}" if self.given else self.last

    @property
    def detail(self) -> tuple[bool, int, int]:
        return bool(self.given) and len(self.given[0]) > 1, len(self.given), sum(map(len, self.given))

    def turned(self) -> "Form | None":
        """If it was printed with the family name first."""
        if self.given and len(self.given[0]) > 1:
            return Form(self.given[0], (*self.given[1:], self.last))
        return None


class Agreement(IntEnum):
    NONE = 0
    LOOSE = 1
    """In the other order, or with a shortened given name."""
    CLOSE = 2


@cache
def common_names() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("common_names.toml").read_text("utf-8"))


@cache
def _short_family_names() -> frozenset[str]:
    return frozenset(name for name in common_names()["east_asian"].split() if len(name) <= 3)


@lru_cache(maxsize=2**16)
def parse(name: str, family: str | None = None) -> Form:
    name = re.sub(r"['’`]|\([^()]*\)(?=.*\w)|(?<=\w) \([^()]*\)", "", name)
    if family and name.endswith(family := re.sub("['’`]", "", family)):
        given = name.removesuffix(family)
    else:
        given, family = split_name(name)
        if family and "," not in name and given.lower() in _short_family_names() and not _is_common(family):
            given, family = family, given  # "Wei LI"
    parts, after = _given_parts(given, marked=bool(family)), words(family or "")
    parts = [part for part in (*parts, *after) if part not in _TITLES] or [fold(name)]
    while len(parts) > 1 and (parts[-1] in SUFFIXES or parts[-1].isdigit()):
        parts.pop()
    if not any(part.isascii() for part in parts) and all(map(_is_unspaced, parts)):
        return Form("".join([*after, *words(given)]), ())
    return Form(parts[-1], tuple(parts[:-1]))


def _is_common(family: str) -> bool:
    return any(
        fold(family) in names.split() for share, names in common_names()["family"].items() if float(share) >= 1e-3
    )


def _is_unspaced(word: str) -> bool:
    return "\u2e80" <= word[:1] <= "\ud7af"


def _given_parts(given: str, marked: bool) -> list[str]:
    """ "JA" is two initials, unless the whole name is in capitals and it may be a word."""
    tokens, parts = re.findall(r"[^\s.]+", given), []
    for place, token in enumerate(tokens):
        letters, is_family = words(token), not marked and place == len(tokens) - 1
        capitals = token.isupper() and token.isalpha() and len(token) <= 3 and not is_family
        if capitals and (not given.isupper() or marked or not set(fold(token)) & set("aeiouy")):
            parts += list("".join(letters))
        elif "-" in token and place == 0 and not is_family and min(map(len, letters), default=0) > 1:
            parts.append("".join(letters))  # "Xiao-Ming" is "Xiaoming"
        else:
            parts += letters
    return parts


def respellings(names: Iterable[str]) -> dict[str, str]:
    """ "mueller" to "muller", for each word that occurs with its umlaut. Elsewhere "ue" is not one: Xue is not Xu."""
    found: dict[str, str] = {}
    for name in names:
        if not name.isascii() and (spelled := name.lower().translate(_UMLAUTS)) != name.lower():
            found |= {long: short for long, short in zip(words(spelled), words(name), strict=False) if len(long) > 3}
    return found


def respelled(form: Form, spellings: dict[str, str]) -> Form:
    return Form(spellings.get(form.last, form.last), tuple(spellings.get(part, part) for part in form.given))


@lru_cache(maxsize=2**18)
def agreement(one: Form, other: Form) -> Agreement:
    if found := _in_order(one, other):
        return found
    turned = ((one.turned(), other), (other.turned(), one))
    return Agreement.LOOSE if any(form and _in_order(form, rest) for form, rest in turned) else Agreement.NONE


def _in_order(one: Form, other: Form) -> Agreement:
    if one.block != other.block:
        return Agreement.NONE
    if "".join(one.given) == "".join(other.given):
        return Agreement.CLOSE
    fewer, more = sorted((one.given[1:], other.given[1:]), key=len)
    rest = iter(more)
    if not all(any(_word(part, found) for found in rest) for part in fewer):
        return Agreement.NONE
    return _word(one.given[0], other.given[0])


def _word(one: str, other: str) -> Agreement:
    short, long = sorted((one, other), key=len)
    if not long.startswith(short):
        return Agreement.NONE
    if len(short) in (1, len(long)):
        return Agreement.CLOSE
    return Agreement.LOOSE if len(short) > 2 else Agreement.NONE


def related(one: Form, other: Form) -> bool:
    """A shared word, as after a marriage; a respelled family name; or names in two scripts."""
    shared = {one.last, *one.given} & {other.last, *other.given}
    return (
        any(len(word) > 1 for word in shared)
        or one.last[:2] == other.last[:2]
        or one.last.isascii() != other.last.isascii()
    )
