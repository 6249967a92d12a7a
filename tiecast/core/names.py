"""Normalisation of people's names and identifiers."""

import re
from functools import lru_cache

from tiecast.core.text import words

_SUFFIXES = {"jr", "sr", "ii", "iii"}
_ORCID = re.compile(r"(?:(?:https?://)?(?:www\.)?orcid\.org/|orcid:\s*)?((?:\d{4}[- ]?){3}\d{3}[\dX])/?", re.I)


@lru_cache(maxsize=100_000)
def name_key(name: str) -> str:
    """Equal for spellings that differ only in case, accents, punctuation, or "Family, Given" order."""
    parts = [words(part) for part in re.sub("['’]", "", name).split(",")]
    suffixes = [part for part in parts[1:] if len(part) == 1 and part[0] in _SUFFIXES]
    family, *given = (part for part in parts if not any(part is suffix for suffix in suffixes))
    return " ".join(word for part in (*given, family, *suffixes) for word in part) or name


def orcid_of(text: str) -> str | None:
    """The ORCID in its usual form, from that form, a URL or bare digits."""
    if not (found := _ORCID.fullmatch(text.strip())):
        return None
    return "-".join(re.findall(r"\w{4}", re.sub("[- ]", "", found[1].upper())))
