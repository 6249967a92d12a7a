"""Time as a year with a fraction: 2022.0 is the start of 2022, and what a bare year means."""

from datetime import UTC, date, datetime


def as_years(moment: datetime) -> float:
    """A moment without a zone counts as UTC."""
    moment = moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    start = datetime(moment.year, 1, 1, tzinfo=UTC)
    return moment.year + (moment - start) / (start.replace(year=moment.year + 1) - start)


def as_date(years: float) -> date:
    start = datetime(int(years), 1, 1)
    return (start + (start.replace(year=start.year + 1) - start) * (years % 1)).date()
