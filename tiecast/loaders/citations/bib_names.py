"""The authors in a BibTeX name list."""

import re
from collections.abc import Iterator

from tiecast.loaders.citations import latex
from tiecast.loaders.citations.byline import Credit
from tiecast.loaders.index_labels import is_group
from tiecast.loaders.tables import cells

_ET_AL = re.compile(r"[ ~](?:\{?et[ ~]al\.?\}?|and)$")
_GROUP = re.compile(r"\{[^{}]*\}")
_INITIAL = re.compile(r"(?<!\w)[^\W\d]\.")
_KEYED = re.compile(r"\b(family|given|prefix|suffix) ?= ?([^,]*)")


def credits(names: str) -> Iterator[Credit]:
    from bibtexparser.middlewares.names import split_multiple_persons_names

    for name in split_multiple_persons_names(_ET_AL.sub("", " ".join(names.split()))):
        yield from _credits(name.strip(", "))


def _credits(name: str) -> Iterator[Credit]:
    from bibtexparser.middlewares.names import parse_single_name_into_parts

    plain = latex.text(name).strip()
    if is_group(plain) or (_is_braced(name) and "," not in plain and not _INITIAL.search(plain)):
        yield Credit(plain, group=True)
    elif keyed := dict(_KEYED.findall(plain)):  # biblatex's extended form
        yield Credit(keyed.get("given", ""), " ".join(keyed.get(part, "") for part in ("prefix", "family", "suffix")))
    elif "," in plain or ";" in plain:
        yield from map(Credit, _run_together(plain))
    else:
        cells.label(plain)  # refuses an overlong name before it is parsed
        parts = parse_single_name_into_parts(name, strict=False)
        # Without a particle or braces, nothing marks where the family name starts.
        if parts.first and (parts.von or _is_braced(parts.last[-1])):
            yield Credit(latex.text(" ".join(parts.first)), latex.text(" ".join(parts.von + parts.last)))
        else:
            yield Credit(plain)


def _is_braced(name: str) -> bool:
    if not (name.startswith("{") and name.endswith("}")):
        return False
    inside, found = name[1:-1], 1
    while found:
        inside, found = _GROUP.subn("", inside)
    return "}" not in inside


def _run_together(name: str) -> list[str]:
    """People type "A. Lee, B. Kim" for "A. Lee and B. Kim"."""
    if ";" in name:
        return name.split(";")
    parts = [part.strip() for part in name.split(",")]
    whole = all(" " in part and not part.endswith(".") for part in parts)
    return parts if whole and (len(parts) > 2 or all(map(_INITIAL.search, parts))) else [name]
