"""Dates, ids and lists in the free text of a citation."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from tiecast.loaders.issue_dates import MONTHS, issue_time

_YEAR = re.compile(r"(?<!\d)(1[5-9]\d\d|20\d\d)(?:\d{4})?(?!\d)")
_IN_DIGITS = re.compile(r"\d{4}(?:[-/.]|(?=\d{4}$))(0[1-9]|[1-9]\d?)(?:[-/.]?(\d\d?))?(?!\d)")
_MONTH = re.compile(rf"(?<![a-z])({'|'.join(MONTHS)})[a-z]*\.? *(\d\d?(?!\d))?")
_LEADING_DAY = re.compile(r"\d\d?(?!\d)")
_DOI = re.compile(r"\b10\.\d{4,9}/[^\s,]{1,300}")
_ID = re.compile(r"\b(?:(?:WOS|ISI):(\w+)|(2-s2\.0-\d+)|(?:MEDLINE:|PMID:? ?|PUBMED |pubmed(?:\.ncbi[a-z.]+)?/)(\d+))")


def time(*texts: str) -> float | None:
    """The first year in the texts, with the first month and day that they give for that year.

    Issues have dates such as "2018 Jul-Sep", "24-27 Sept. 2019" and "2024///". A range counts from its start.
    """
    texts = tuple(unicodedata.normalize("NFKC", text) for text in texts)
    years = [found[1] if (found := _YEAR.search(text)) else None for text in texts]
    if not (year := next(filter(None, years), None)):
        return None
    dated = (_month_and_day(text.lower()) for text, own in zip(texts, years, strict=True) if own in (year, None))
    return issue_time(year, *next(filter(None, dated), ("", "")))


def _month_and_day(text: str) -> tuple[str, str] | None:
    if found := _IN_DIGITS.match(text):
        return found[1], found[2] or ""
    if found := _MONTH.search(text):
        leading = _LEADING_DAY.match(text)
        return found[1], leading[0] if leading else found[2] or ""
    return None


def dois(text: str) -> list[str]:
    """Without the punctuation that follows them in a list of references."""
    return [found.rstrip(".;]") for found in _DOI.findall(text)]


def doi(*texts: str) -> str | None:
    """From the first text that is a DOI or a link to one."""
    likely = (text for text in texts if text.startswith("10.") or "doi" in text[:20].lower())
    return next((found for text in likely for found in dois(text)), None)


def ids(*texts: str) -> Iterator[str]:
    """The ids of Web of Science, Scopus and PubMed in accession numbers and links."""
    for text in texts:
        if found := _ID.search(text):
            yield f"wos:{found[1]}" if found[1] else f"scopus:{found[2]}" if found[2] else f"pmid:{found[3]}"


def pmid(text: str) -> str | None:
    return f"pmid:{text}" if re.fullmatch(r"[0-9]{1,9}", text) else None


def split(texts: Iterable[str]) -> list[str]:
    return [item for text in texts for part in text.split(";") if (item := part.strip())]
