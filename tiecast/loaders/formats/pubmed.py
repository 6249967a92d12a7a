"""PubMed's XML: journal articles, and books and their chapters."""

from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from tiecast.core.records import Author, Paper
from tiecast.loaders import papers, xml_records
from tiecast.loaders.file import File
from tiecast.loaders.index_labels import is_untranslated
from tiecast.loaders.issue_dates import issue_time
from tiecast.loaders.reading import BadValue, Entry, Format, Skip
from tiecast.loaders.xml_records import text

_SETS = {"PubmedArticleSet", "PubmedBookArticleSet", "MedlineCitationSet", "BookDocumentSet"}
_CITATIONS = {"PubmedArticle": "MedlineCitation", "PubmedBookArticle": "BookDocument"}
_ROOTS = {*_SETS, *_CITATIONS, *_CITATIONS.values()}


def read(file: File) -> Iterator[Entry]:
    for line, record in xml_records.records(file, _SETS):
        yield papers.entry(file.name, line, partial(_paper, record), partial(xml_records.source, record))


def _paper(record: Element) -> Paper | Skip:
    if record.tag not in _ROOTS:
        return Skip(f"not a paper: {'list of deleted records' if record.tag.startswith('Delete') else record.tag}")
    citation = record.find(_CITATIONS[record.tag]) if record.tag in _CITATIONS else record
    if citation is None:
        raise BadValue(f"the record has no {_CITATIONS[record.tag]}")
    article = next(iter(citation.findall("Article")), citation)
    title, venue = _title(article), text(article.find("Journal/Title")) or text(citation.find("*/MedlineTA"))
    authors, doi = _authors(article), _doi(record, article)
    if (book := citation.find("Book")) is not None:
        authors = authors or _authors(book)
        if title:
            venue = text(book.find("BookTitle"))
        else:
            title, venue = text(book.find("BookTitle")), text(book.find("CollectionTitle"))
            doi = doi or _doi(book, book)
    # Before 2014 only the first author's affiliation was kept, and older files have it on the article.
    first_place = text(article.find("Affiliation"))
    pmid = text(citation.find("PMID"))
    return papers.paper(
        title,
        (_author(one, "" if place else first_place) for place, one in enumerate(authors)),
        time=_time(article),
        venue=venue,
        abstract=" ".join(
            map(text, article.findall("Abstract/AbstractText") or citation.findall("OtherAbstract[1]/AbstractText"))
        ),
        doi=doi,
        keywords=map(text, [*citation.iter("Keyword"), *citation.iter("DescriptorName")]),
        references=_references(record),
        ids=[pmid and f"pmid:{pmid}"],
    )


def _title(article: Element) -> str:
    title = text(article.find("ArticleTitle"))
    return text(article.find("VernacularTitle")) if is_untranslated(title) else title


def _authors(holder: Element) -> list[Element]:
    """A name that is marked as not valid is a misprint, and its correction is in the list too."""
    lists = [names for names in holder.findall("AuthorList") if names.get("Type") != "editors"]
    return [one for names in lists for one in names.findall("Author") if one.get("ValidYN") != "N"]


def _author(element: Element, place: str) -> Author | None:
    field = {child.tag: text(child) for child in element}.get
    places = [*map(text, element.iter("Affiliation")), place]
    if group := field("CollectiveName"):
        return papers.author(group, affiliations=places, group=True)
    return papers.author(
        field("ForeName") or f"{field('FirstName', '')} {field('MiddleName', '')}".strip() or field("Initials"),
        f"{field('LastName', '')} {field('Suffix', '')}",
        affiliations=places,
        orcid=next((text(one) for one in element.findall("Identifier") if one.get("Source") == "ORCID"), None),
    )


def _time(article: Element) -> float | None:
    """A chapter's own date comes first, as the date of a book that is kept up to date is not its chapters'."""
    for path in ("ContributionDate", "Journal/JournalIssue/PubDate", "Book/PubDate", "ArticleDate"):
        if (date := article.find(path)) is not None and len(date):
            year, month, day = (text(date.find(part)) for part in ("Year", "Month", "Day"))
            span = text(date.find("MedlineDate"))
            return issue_time(year or span, month or span, day)
    return None


def _doi(record: Element, article: Element) -> str | None:
    listed = [one for one in record.findall("*/ArticleIdList/ArticleId") if one.get("IdType") == "doi"]
    listed += [one for one in article.findall("ELocationID[@EIdType='doi']") if one.get("ValidYN") != "N"]
    return next(filter(None, map(text, listed)), None)


def _references(record: Element) -> Iterator[str]:
    """One id for each cited work, lest it count twice."""
    for reference in record.iter("Reference"):
        ids = {one.get("IdType", "pubmed"): text(one) for one in reference.iter("ArticleId")}
        if pmid := ids.get("pubmed"):
            yield f"pmid:{pmid}"
        elif "10." in (doi := ids.get("doi", "")):
            yield doi
    for related in record.iter("CommentsCorrections"):
        if related.get("RefType") == "Cites" and (pmid := text(related.find("PMID"))):
            yield f"pmid:{pmid}"


FORMAT = Format("pubmed", lambda file: xml_records.root(file) in _ROOTS, read)
