"""Picks the institutions out of a printed affiliation. It looks at nothing but that text."""

import html
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tiecast.identity.institution_words import CAMPUSES, COMMON, KINDS, NOWHERE, SMALL, SUBJECTS, Words, plain

_LONGEST = 2_000
_NOISE = re.compile(r"(?i)\b(e-?mail|electronic address)\b[^;]*|(?<!\S)[^\s;]+@[^\s;]+|https?://\S+")
_POSTCODE = re.compile(r"\b([A-Z]{1,2}-)?\d{4,}\b")
_FOOTNOTE = re.compile(r"^\W*(\d{1,2}(?=[A-Z][a-z]))?")
_BRACKETS = re.compile(r"\(([^()]*)\)")
_PARTS = re.compile(r"[,，、](?! ?(?:Inc|Ltd|LLC)\b)(?![^()]*\))| / ")
_STREET = re.compile(
    r"(?i)^\d+ |^(jalan|rue|avenida|av|via|calle)\b|\b(road|rd|street|avenue|ave|drive|blvd|boulevard|box)\b"
    r"|^(university|univ\.?|college) (park|station|town|city|campus|heights)$"
)
_ACRONYM = re.compile(r"[A-Z]{3,}\b(?! ?\d)|(TU|KU|UC) \w")
_INNER_UNIT = re.compile(
    r"(?i)\W+((graduate |medical )?school|sch\b|college of|coll\. of|faculty|department|dept\b|division"
    r"|medical (cent|college)|health science).*"
)
_EASTERN = [
    re.compile(rf"(?!(?:计算机|信息|软件|管理|经济|医|理|工|文|法|商|研究生)学院)[^\W\d_a-zA-Z]{{2,}}?(?:{ending})")
    for ending in (
        r"(?:大学|大學|대학교)(?:\(\w{2,3}\)|\w{2,4}分校)?",
        "科学院|科學院",
        "学院|學院|研究院|研究所|医院|醫院|公司",
    )
]
_NEVER = frozenset({"department", "faculty", "division", "group", "unit", "section", "chair", "program"})


class Spelling(NamedTuple):
    key: str
    name: str
    town: str = ""
    also: str = ""
    """The key of an acronym or a translation that is printed beside the name."""


@lru_cache(2**16)
def spellings(affiliation: str) -> tuple[Spelling, ...]:
    text = _NOISE.sub("", html.unescape(affiliation[:_LONGEST])).replace("（", "(").replace("）", ")")
    text = re.sub(r"\bU\.? of ", "University of ", _POSTCODE.sub("", text) if "," in text else text)
    return tuple(one for address in re.split("[;；]", text) for one in _of_address(address))


def _of_address(address: str) -> Iterator[Spelling]:
    if eastern := next(filter(None, (pattern.search(address) for pattern in _EASTERN)), None):
        latin = [one.key for one in _of_address(re.sub(r"[^ -ɏ]+|[()]", ",", address)) if "university" in one.key]
        yield Spelling(_key(eastern[0]), eastern[0], also=latin[0] if len(latin) == 1 else "")
        return
    printed = [part for part in _PARTS.split(address) if plain(_BRACKETS.sub("", part))]
    parts = [_trimmed(part) for part in printed]
    ranks = [_rank(parts, at) for at in range(len(parts))]
    best = min(filter(None, ranks), default=0)
    chosen = [at for at, rank in enumerate(ranks) if rank == best]
    for at in chosen if best == 1 else chosen[-1:] if best else ():
        notes = _BRACKETS.findall(printed[at])
        after = [part for part, rank in zip(parts[at + 1 :], ranks[at + 1 :], strict=True) if rank != 1]
        town = _town(after)
        name = _campus(parts[at], [*notes, *after]) or parts[at]
        if town and (best == 7 or COMMON.issuperset(plain(name))):
            name = f"{name}, {town}"
        short = [note for note in notes if re.fullmatch(r"[A-Z][A-Za-z]{0,6}[A-Z]", note) and note[0] == name[0]]
        yield Spelling(_key(name), name, _key(town), _key(short[0]) if short else "")


def _trimmed(part: str) -> str:
    """Without a department that no comma sets off."""
    part = re.sub(
        r"(?i)^((and|from|also|with|the) )+", "", " ".join(_FOOTNOTE.sub("", _BRACKETS.sub("", part)).split())
    )
    tokens = part.split()
    found = [(plain(token) or ("of",))[0] for token in tokens]
    if "university" in found:
        at = found.index("university")
        inner = [n for n in range(at) if found[n] in _NEVER or found[n : n + 2] == ["school", "of"]]
        if inner:
            start = next((n for n in range(at, inner[-1], -1) if found[n] == "at"), inner[-1])
            while found[start] in SUBJECTS | SMALL | _NEVER | {"school"}:
                start += 1
            return _trimmed(" ".join(tokens[start:]))
        if (unit := _INNER_UNIT.search(part, len(" ".join(tokens[: at + 1])) - 1)) and not COMMON.issuperset(
            plain(part[: unit.start()])
        ):
            part = part[: unit.start()]
    return part if part.count(".") > 1 or plain(part)[-1:] == ("company",) else re.sub(r"(?<!Univ)[. ]+$", "", part)


def _rank(parts: Sequence[str], at: int) -> int | None:
    """How surely a part names the institution. None for a department or a place.

    1 is a university, 2 an academy or a company, 3 another named body, 4 an acronym, 5 a university or a hospital that
    only its town tells apart, 6 any other name that comes first, and 7 a centre that may be part of something larger.
    """
    part, found = parts[at], plain(parts[at])
    kinds, named = KINDS.intersection(found), not COMMON.issuperset(found)
    if not found or found in NOWHERE or (at and _STREET.search(part)):
        return None
    if found[0] in _NEVER or (kinds and kinds <= _NEVER and (len(parts) > 1 or not named)):
        return None
    inner = found[0] in KINDS or "key" in found
    if named and "hospital" not in kinds and (kinds & {"university", "polytechnic"}) and kinds.isdisjoint({"center"}):
        return 1
    if found in CAMPUSES or (not inner and {"institute", "technology"} <= set(found) and (named or len(found) == 3)):
        return 1 if named else 2
    if named and ("academy" in kinds or "company" in kinds or "university" in kinds):
        return 2
    if named and (kinds or found[-1] in ("technology", "research")) and (not inner or found[0] == "hospital"):
        return 3
    if kinds and found[0] == "national":
        return 3
    if _ACRONYM.match(part) and not part.isupper() and not kinds:
        return 4
    if _ACRONYM.fullmatch(part) and not any(map(str.isupper, parts[:at])):
        return 4
    if kinds & {"university", "hospital"}:
        return 5
    if not kinds:
        follows_unit = at == 1 and plain(parts[0])[:1] in {(kind,) for kind in _NEVER} and len(parts) > 4
        return 6 if len(parts) == 1 or (named and (at == 0 or follows_unit)) else None
    return 7 if named or "institute" in kinds else None


def _town(parts: Sequence[str]) -> str:
    for part in parts:
        town = " ".join(re.sub(r"\S*\d\S*|\b[A-Z]{2,3}\b", "", part).split()).strip(" .-")
        found = plain(town)
        unusual = COMMON.isdisjoint(set(found) - {"city", "saint"})
        if found and unusual and found not in NOWHERE and not _STREET.search(part):
            return town
    return ""


def _campus(name: str, places: Sequence[str]) -> str | None:
    found = plain(name)
    for size in range(1, len(found) + 1):
        if found[:size] in CAMPUSES:
            system, campuses = CAMPUSES[found[:size]]
            for place in [found[size:]] if found[size:] else map(plain, places):
                for start, campus in campuses.items():
                    if place == start or (not found[size:] and place[: len(start)] == start):
                        return f"{system}, {campus}" if campus else system
    return None


def _key(name: str) -> str:
    found: Words = plain(name)
    while len(found) > 1 and found[-1] == "company":
        found = found[:-1]
    return "-".join(found)[:200]  # an index refuses a long value
