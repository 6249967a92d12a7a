"""Normalisation of people's names and identifiers."""

import re
from functools import lru_cache

from tiecast.core.text import words

SUFFIXES = {"jr", "sr", "ii", "iii", "2nd", "3rd"}
_TRAILING_INITIALS = re.compile(
    r"([^.]*?[^\W\d]{2}) ((?:[^\W\d](?:\.[ -]?|[ -]))*[^\W\d]\.?|[A-Z]{2,3})( Jr\.?| Sr\.?| 2nd| 3rd)?"
)
_ORCID = re.compile(r"(?:(?:https?://)?(?:www\.)?orcid\.org/|orcid:\s*)?((?:\d{4}[- ]?){3}\d{3}[\dX])/?", re.I)


@lru_cache(maxsize=100_000)
def name_key(name: str) -> str:
    """Equal for spellings that differ only in case, accents, punctuation, or "Family, Given" order."""
    if name.isascii() and name.replace(" ", "").isalpha():
        return " ".join(name.lower().split())
    parts = [words(part) for part in re.sub("['’]", "", name).split(",")]
    suffixes = [part for part in parts[1:] if len(part) == 1 and part[0] in SUFFIXES]
    family, *given = (part for part in parts if not any(part is suffix for suffix in suffixes))
    return " ".join(word for part in (*given, family, *suffixes) for word in part) or name


def split_name(name: str) -> tuple[str, str | None]:
    """The given names and the family name, where a comma or trailing initials tell them; else the name and None."""
    first, *rest = (part.strip() for part in name.split(",") if part.strip()) if name.strip(", ") else [""]
    suffixes = [part for part in rest if part.rstrip(".").lower() in SUFFIXES]
    if given := [part for part in rest if part not in suffixes]:
        return " ".join(given), " ".join([first, *suffixes])
    found = _TRAILING_INITIALS.fullmatch(first)
    if found and found[2].isupper() and found[2].lower() not in SUFFIXES and ("." in found[2] or not first.isupper()):
        return found[2], " ".join([found[1], *filter(None, [found[3]]), *suffixes])
    return " ".join([first, *suffixes]), None


def orcid_of(text: str) -> str | None:
    """The ORCID in its usual form, from that form, a URL or bare digits."""
    if not (found := _ORCID.fullmatch(text.strip())):
        return None
    return "-".join(re.findall(r"\w{4}", re.sub("[- ]", "", found[1].upper())))
