"""What other programs and people call our columns. The likeliest name comes first."""

from functools import cache

from tiecast.core.text import words

_TIME = "date, year, timestamp, datetime, date time, unix time, created at, created, when, since"
_PERSON = "source id, user, user id, username, scholar, scholar id, person, person id, actor, from, from id, src"
_TARGET = "target id, to, to id, dst, dest, destination, recipient, receiver, target user"
_ITEM = "item id, object, object id, resource, resource id, paper, paper id, document, document id"
_NAME = "full name, display name, scholar name, researcher name, person name, researcher, scholar"
_OF_PEOPLE = {
    "affiliation": "affiliations, institution, organization, organisation, university, institution name, employer",
    "email": "email address, mail, work email, primary email, business email, institutional email, university email",
    "orcid": "orcid id, orcid number, orcid url",
    "profile": "research interests, interests, research areas, expertise, bio, biography, keywords",
}
_ALIASES = {
    "papers": {
        "title": "article title, paper title, document title, item title, publication title",
        "authors": "author, author names, author name, author list, author full names, creators, creator",
        "id": "paper id, publication id, article id, document id",
        "year": "publication year, year published, pub year, year of publication, published year",
        "date": "publication date, date published, pub date, date of publication, published date, published",
        "venue": "journal, source title, publication title, journal title, journal name, journal/book, publication, "
        "container title, booktitle, conference, conference name, published in, source",
        "abstract": "abstract note, summary",
        "doi": "doi link, doi url, digital object identifier",
        "keywords": "keyword, author keywords, manual tags, tags, subjects, index keywords",
        "author_ids": "author id",
        "affiliations": "author affiliations",
    },
    "scholars": _OF_PEOPLE
    | {
        "id": "scholar id, author id, person id, researcher id, user id",
        "name": f"{_NAME}, author name, author",
        "department": "dept, department name, departments",
    },
    "links": {
        "source": f"{_PERSON}, node 1, user 1, person 1, author 1, scholar 1, id 1",
        "target": f"{_TARGET}, node 2, user 2, person 2, author 2, scholar 2, id 2, friend, friend id",
        "time": _TIME,
        "weight": "sign, rating",
    },
    "interactions": {
        "source": f"{_PERSON}, sender",
        "kind": "action, event, event type, interaction, interaction type, activity, type",
        "target": _TARGET,
        "item": _ITEM,
        "time": _TIME,
        "count": "counts, times, frequency, weight",
    },
    "tags": {"source": _PERSON, "tag": "tag name, keyword, tag value, tag id", "item": _ITEM, "time": _TIME},
    "staff": _OF_PEOPLE
    | {
        "name": f"{_NAME}, employee name, staff name, faculty name, staff member, naam, nom",
        "first": "first name, given name, given names, first names, forename, forenames, given, legal first name, "
        "fname, vorname, voornaam, prénom, preferred first name, initials, voorletters",
        "middle": "middle name, middle names, middle initial, middle initials, mi",
        "last": "last name, family name, surname, family, legal last name, lname, nachname, familienname, achternaam",
        "prefix": "tussenvoegsel, tussenvoegsels, voorvoegsel, infix, particle, surname prefix, name prefix",
        "suffix": "name suffix",
        "id": "employee id, staff id, employee number, staff number, employee no, staff no, personnel number, "
        "personnel id, personnel no, emplid, emp id, person id, personalnummer, personeelsnummer",
        "department": "departments, dept, department name, dept name, primary department, home department, "
        "secondary department, second department, other department, other departments, additional departments, "
        "organisational unit, organizational unit, org unit, abteilung, afdeling, département",
    },
}


def spelling(name: str) -> str:
    """Equal for "Author(s)" and "authors", and for "First name" and "firstName"."""
    return "".join(words(name))


@cache
def aliases(table: str, column: str) -> tuple[str, ...]:
    return tuple(filter(None, map(spelling, _ALIASES.get(table, {}).get(column, "").split(","))))
