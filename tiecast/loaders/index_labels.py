"""Tells, from what citation indexes print, which records are no papers, titles no titles, and authors no people."""

import re

from tiecast.core.text import key
from tiecast.loaders.reading import Skip

_NOT_PAPERS = {
    *("paratext", "journal", "journal issue", "journal volume", "book series", "proceedings", "conference review"),
    *("erratum", "retraction", "peer review", "component", "supplementary materials", "grant", "libguide", "libguides"),
}
_GROUP = re.compile(
    r"\b(?:group|grp|consortium|collaborat(?:ion|ive|ors)|committee|investigators|contributors|team|network|society"
    r"|association|organi[sz]ation|initiative|task force|working party|institute|university|council|commission|agency"
    r"|ministry|department|foundation|corporation|project|inc|ltd)\b",
    re.I,
)
_INITIAL = re.compile(r"[ ,.][A-Z]\.?$")


def not_a_paper(kind: str | None) -> Skip | None:
    return Skip(f"not a paper: {name}") if (name := key(kind or "")) in _NOT_PAPERS else None


def is_group(name: str) -> bool:
    """A word for an organisation may also be a family name, as in "Team, Vera" and "Group T.E."."""
    return bool(_GROUP.search(name)) and len(name.split()) > 1 + ("," in name) and not _INITIAL.search(name)


def is_untranslated(title: str) -> bool:
    """PubMed then has the title only in the paper's own language."""
    return title.strip("[].").lower() in ("", "not available", "in process citation")
