"""The words of institutions' names, and the form in which two names are compared."""

import re
import tomllib
from functools import lru_cache
from importlib.resources import files

from tiecast.core.text import words

Words = tuple[str, ...]

_TABLE = tomllib.loads(files(__package__).joinpath("institution_words.toml").read_text("utf-8"))
_FORMS = {
    form: word
    for section in ("kinds", "qualifiers", "subjects", "others")
    for word, forms in _TABLE[section].items()
    for form in forms.split()
}
_STEMS = re.compile("|".join(form[:-1] for form in _FORMS if form.endswith("*")))

SMALL = frozenset(_TABLE["small"].split())
KINDS = frozenset(_TABLE["kinds"])
SUBJECTS = frozenset(_TABLE["subjects"])
COMMON = KINDS | SUBJECTS | frozenset(_TABLE["qualifiers"])
"""A name of only these words, such as "University Hospital", does not say which one it is."""


@lru_cache(2**16)
def plain(name: str) -> Words:
    """The words that matter, in their order, with abbreviations written out."""
    found = words(re.sub(r"(?<=\w)['’](?=s\b)", "", name))
    kept = [word for word in found[:-1] if word not in SMALL] + found[-1:]
    return tuple(_FORMS[f"{stem[0]}*"] if (stem := _STEMS.match(word)) else _FORMS.get(word, word) for word in kept)


def _campuses(listed: str) -> dict[Words, str]:
    return {plain(entry.split("=")[0]): entry.split("=")[-1] for entry in listed.split(", ")}


NOWHERE = frozenset(map(plain, _TABLE["nowhere"].split(",")))
TWINS = frozenset(map(plain, _TABLE["twins"].split(",")))
CAMPUSES = {
    plain(name): (names.split("|")[0], _campuses(listed))
    for names, listed in _TABLE["campuses"].items()
    for name in names.split("|")
}
"""For a name that several institutions share: its usual spelling, and the campus that each place means."""
