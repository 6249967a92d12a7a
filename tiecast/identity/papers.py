"""The id of a paper."""

from tiecast.core.names import name_key
from tiecast.core.records import Paper, digest
from tiecast.core.text import words


def paper_id(paper: Paper) -> str:
    """Its own id, else its DOI, else a key of its title, year and authors."""
    if paper.id:
        return paper.id
    if paper.doi and paper.doi.startswith("10."):
        return f"doi:{paper.doi.lower()}"
    names = sorted(name_key(author.name) for author in paper.authors)
    return f"tc:{digest(words(paper.title) or paper.title, paper.time and int(paper.time), names)}"
