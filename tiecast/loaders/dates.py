"""A date or time, however it is spelled, as years with a fraction."""

import re
import unicodedata
import warnings
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import lru_cache

from dateutil import parser

from tiecast.core.times import as_years
from tiecast.loaders.reading import BadValue

_EITHER_ORDER = re.compile(r"(\d{1,2})[./-] ?(\d{1,2})[./-] ?(\d{4}|\d{2})(?!\d)")
_UNSET_YEAR = 4  # a leap year, so that 29 February parses before it is refused
_YEARS = range(1000, 9999)


def read_time(value: str, day_first: Callable[[], bool | None] = lambda: None) -> float:
    """`day_first` is asked only where the value could be read both ways."""
    value = unicodedata.normalize("NFKC", value)
    order = False
    if (found := _EITHER_ORDER.match(value)) and found[1].lstrip("0") != found[2].lstrip("0"):
        decided = day_first_among([value])
        if (known := day_first() if decided is None else decided) is None:
            raise BadValue(f"{value!r} may have the day or the month first; pass --dates day-first or month-first")
        order = known
    return _parsed(value, order)


def within(year: float | None, date: float | None) -> float | None:
    """The date, unless it lies in another year than `year` says."""
    return date if year is None or (date and int(date) == int(year)) else year


def day_first_among(values: Iterable[str]) -> bool | None:
    """What the dates that can be read only one way say, if they agree."""
    found = filter(None, map(_EITHER_ORDER.match, values))
    said = {int(date[1]) > 12 for date in found if max(int(date[1]), int(date[2])) > 12}
    return said.pop() if len(said) == 1 else None


@lru_cache(maxsize=2**14)
def _parsed(value: str, day_first: bool) -> float:
    try:
        if len(value) <= 64 and (moment := _moment(value, day_first)).year in _YEARS:
            return as_years(moment)
    except (ValueError, OverflowError, OSError, parser.UnknownTimezoneWarning):
        pass
    hint = "; if it is a spreadsheet's day number, format the column as dates" if re.fullmatch(r"\d{5}", value) else ""
    raise BadValue(f"{value[:60]!r} is not a year, a date such as 2024-03-31, or a Unix time{hint}")


def _moment(value: str, day_first: bool) -> datetime:
    if re.fullmatch(r"[+-]?\d+(\.\d+)?(e\+?\d+)?", value, re.I):
        return _from_number(float(value))
    try:
        return datetime.fromisoformat(value)
    except ValueError:
        if not (re.search(r"\d{4}", value) or _EITHER_ORDER.match(value) or len(re.findall(r"\w+", value)) > 2):
            raise
    with warnings.catch_warnings(action="error", category=parser.UnknownTimezoneWarning):
        spelled = re.sub("[年月]", "-", value).replace("日", "").rstrip("-")
        moment: datetime = parser.parse(spelled, default=datetime(_UNSET_YEAR, 1, 1), dayfirst=day_first)
    return moment


def _from_number(number: float) -> datetime:
    if number >= 1e8:  # a Unix time: seconds, or thousandths of them, or smaller steps
        while number >= 1e11:
            number /= 1000
        return datetime.fromtimestamp(number, UTC)
    if not number.is_integer():
        raise ValueError(number)
    digits = str(int(number))
    return datetime.strptime(digits, {6: "%Y%m", 8: "%Y%m%d"}.get(len(digits), "%Y"))
