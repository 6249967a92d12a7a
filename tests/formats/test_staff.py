"""Staff lists, and the matches sheet."""

import pytest
from helpers import entries

from tiecast.core.errors import InputError
from tiecast.core.records import Match, Staff
from tiecast.loaders.reading import Skip


@pytest.mark.parametrize(
    ("written", "name", "family"),
    [
        ("Ann Wren", "Ann Wren", None),
        ("ANN WREN", "Ann Wren", None),
        ("WREN, Ann", "Ann Wren", "Wren"),
        ("WREN, ANN B", "Ann B Wren", "Wren"),
        ("WREN Ann", "Ann Wren", "Wren"),
        ("Prof. Dr. rer. nat. Ann Wren", "Ann Wren", None),
        ("Dr.-Ing. Phil Wren, MSc, Ph.D.", "Phil Wren", None),
        ("Wren, Dr. Ann, MD", "Ann Wren", "Wren"),
        ("Ann Wren, MD", "Ann Wren", None),
        ("Wren, MS", "MS Wren", "Wren"),
        ("Wren, Drew, Jr.", "Drew Wren Jr.", "Wren Jr."),
        ("MA, Jun", "Jun Ma", "Ma"),
        ("王小明", "王小明", None),
    ],
)
def test_a_whole_name_loses_titles_and_degrees(file, written, name, family):
    assert entries(file(f'Name\n"{written}"'), table="staff")[1] == [Staff(name, family)]


@pytest.mark.parametrize(
    ("text", "name", "family"),
    [
        ("Voornaam;Tussenvoegsel;Achternaam\nAnn;van der;Wren", "Ann van der Wren", "van der Wren"),
        ("Prefix,First Name,MI,Last Name,Suffix\nDr.,Al,B.,WREN,Jr. PhD", "Al B. Wren Jr.", "Wren Jr."),
        ("Name;Vorname\nWren;Ann", "Ann Wren", "Wren"),
        ("Name,First name\nAnn Wren,Ann", "Ann Wren", None),
        ("Name,Our staff\n\nSurname,Forename\nWren,Ann", "Ann Wren", "Wren"),
    ],
)
def test_split_names_are_joined(file, text, name, family):
    assert entries(file(text), table="staff")[1] == [Staff(name, family)]


def test_a_staff_row_keeps_its_details(file):
    path = file(
        "Employee ID,Name,Title,E-mail,Institution,Research interests,Department 1,Department 2\n"
        "007,Ann Wren,Reader,ann@example.org,Elm University,Fog,Law; Physics,History"
    )
    details = {"email": "ann@example.org", "affiliation": "Elm University", "profile": "Fog"}
    assert entries(path, table="staff")[1] == [
        Staff("Ann Wren", id="007", departments=["Law", "Physics", "History"], **details)
    ]


def test_a_staff_list_without_the_option_suggests_it(file):
    with pytest.raises(InputError, match="--staff"):
        entries(file("First name,Last name,Department\nAnn,Wren,Law"))


@pytest.mark.parametrize(
    ("chosen", "proposed", "record"),
    [
        ("a", "a", Skip("unchanged")),
        ("", "", Skip("unchanged")),
        ("-a", "'-a", Skip("unchanged")),
        ("b", "a", Match("=s", ["b"])),
        ("'@a; 'b", "", Match("=s", ["@a", "'b"])),
        ("", "a", Match("=s", [])),
        ("None", "", Match("=s", [])),
    ],
)
def test_a_changed_row_of_the_matches_sheet_is_a_correction(file, chosen, proposed, record):
    header = "staff_id,name,email,department,status,scholar_id,scholar_name,papers,candidates,proposed_id"
    assert entries(file(f"{header}\n'=s,Ann Wren,,Law,doubtful,{chosen},A. Wren,3,,{proposed}"))[1] == [record]
