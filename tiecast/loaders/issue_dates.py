"""Dates as journals print them: a year, and perhaps a month, a span of months or a season, and a day."""

import re
from contextlib import suppress
from functools import lru_cache

from tiecast.loaders.dates import read_time
from tiecast.loaders.reading import BadValue
from tiecast.loaders.tables import cells

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH_NAME = re.compile(rf"\b(?:{'|'.join(MONTHS)})")
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")


@lru_cache(maxsize=2**14)
def issue_time(year: str, month: str = "", day: str = "") -> float | None:
    """None for a year without digits, such as "in press".

    A span counts from its start. A season, or a month or day that the calendar lacks, is left out.
    """
    if not re.search(r"\d", year):
        return None
    if not (found := _YEAR.search(year)):
        raise BadValue(f"{cells.shown(year)} is not a year")
    if named := _MONTH_NAME.search(month.lower()):
        month = str(MONTHS.index(named[0]) + 1)
    if re.fullmatch(r"0?[1-9]|1[0-2]", month):
        for known_day in (day, "1") if day.isdecimal() else ("1",):
            with suppress(BadValue):
                return read_time(f"{found[0]}-{month:0>2}-{known_day:0>2}")
    return read_time(found[0])
