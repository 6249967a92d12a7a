"""The fictional papers table that the samples of the table formats share."""

from collections.abc import Iterator

COLUMNS = ("id", "title", "authors", "year", "venue", "abstract", "doi", "keywords")
_GIVEN = ("Zoë", "Arlo", "Mirela", "Tobin", "Yuna", "Ferran", "Odile")
_FAMILY = ("Wren", "Quillfeather", "Mossbank", "Larkspur", "Thistlewood", "Pike", "Fenwhistle", "Ashgrove", "Rook")


def rows(records: int) -> Iterator[tuple[str, ...]]:
    for n in range(records):
        authors = "; ".join(f"{_GIVEN[(n + k) % 7]} {_FAMILY[(n // 7 + k) % 9]}" for k in range(1 + n % 6))
        abstract = f"We followed {n} imaginary lanterns through the fog, and counted the moths. " * 8
        title, venue = f"Lanterns, moths and fog: trial {n}", f"Annals of Fiction {n % 40}"
        yield f"p{n}", title, authors, str(1990 + n % 35), venue, abstract, f"10.5555/fiction.{n}", "fog; moths"
