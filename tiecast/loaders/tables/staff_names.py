"""A name on a staff list as papers would print it: given names and family name, without titles and degrees."""

import re
from collections.abc import Iterator

from tiecast.core.names import split_name

_TITLES = re.compile(
    r"(?:(?:(?:prof|professor|drs?|doctor|mrs?|ms|miss|mx|sir|assoc|associate|asst|assistant|emerit(?:us|a))\b\.?"
    r"|PD(?= Dr)"
    r"|(?:ir|ing|mag|dipl|med|rer|nat|pol|habil|phil|jur|univ|em|apl|priv|doz|hab|inż|h\. ?c)\.)"  # names, undotted
    r"[ -]*)+",
    re.I,
)
_DEGREES = {"PhD", "PHD", "Phd", "DPhil", "MPhil", "MSc", "BSc", "DSc", "ScD", "EdD", "PharmD", "PsyD", "MEng", "BEng"}
_DEGREES |= {"MBA", "MPH", "MBBS", "MFA", "LLM", "LLB", "DVM", "DDS", "FRS", "FRCP", "OBE", "CBE", "Esq"}
_DEGREES_OR_INITIALS = {"MD", "MA", "MS", "BA", "BS", "JD", "RN", "DO", "PE"}
_NO_NAME = re.compile(r".{1,2}|.-.|[B-DF-HJ-NP-TV-XZ]{3}|III|.*\..*")


def of_parts(given: str, prefix: str, family: str, suffix: str) -> tuple[str, str | None]:
    """A prefix is "van der" in a Dutch list and "Dr." in an American one."""
    prefix, family = _untitled(prefix, keep_initials=False), _without_degrees(_untitled(family))
    if family.lower().startswith(f"{prefix.lower()} "):
        prefix = ""
    generation = [word for word in suffix.replace(",", " ").split() if not _is_degree(word, surely=True)]
    given, family = _recased(_untitled(given.strip()), f"{prefix} {family}".strip())
    return given, " ".join([family, *generation])


def of_whole(name: str) -> tuple[str, str | None]:
    """The family name is None where nothing marks it."""
    name = ", ".join(filter(None, (_untitled(part.strip()) for part in _without_degrees(name).split(","))))
    words = name.split()
    capitals = [word for word in words if _is_capitalised_name(word)]
    if "," not in name and capitals and not name.isupper():  # "DUPONT Marie"
        return _recased(" ".join(word for word in words if word not in capitals), " ".join(capitals))
    given, family = split_name(name)
    return _recased(given, family) if family else (given.title() if given.isupper() else given, None)


def are_whole(names: Iterator[str]) -> bool:
    """Whether most of a column's names have more than a family name."""
    return sum(1 if " " in name else -1 for name in names if name) > 0


def _untitled(text: str, keep_initials: bool = True) -> str:
    if not (found := _TITLES.match(text)) or (keep_initials and text in ("DR", "MR", "MS")):
        return text
    return text[found.end() :]


def _without_degrees(name: str) -> str:
    words = re.sub(r",\s*", ", ", re.sub(r"\([^()]*\)", " ", name)).split()
    while len(words) > 1:
        before = _untitled(" ".join(words[:-1]))
        # "Ann Lee, MD" and "Lee, Ann, MD" end in a degree; "Lee, MD" and "van Lee, MD" in initials.
        after_a_name = before.endswith(",") and " " in before and ("," in before[:-1] or before[0].isupper())
        if not _is_degree(words[-1], surely=after_a_name):
            break
        words.pop()
    return " ".join(words).rstrip(",")


def _is_degree(word: str, surely: bool) -> bool:
    bare = re.sub("[.,]", "", word)
    return bare in _DEGREES or (surely and bare in _DEGREES_OR_INITIALS)


def _is_capitalised_name(word: str) -> bool:
    return word.isupper() and not _NO_NAME.fullmatch(word)


def _recased(given: str, family: str) -> tuple[str, str]:
    if not family.isupper():
        return given, family
    return (
        " ".join(word.title() if _is_capitalised_name(word) else word for word in given.split()),
        " ".join(word if word in ("II", "III") else word.title() for word in family.split()),
    )
