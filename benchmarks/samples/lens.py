"""A fictional Lens export."""

from pathlib import Path

from ._exports import write_export

HEADER = "Title,Publication Year,Source Title,DOI,Abstract,Author/s,Date Published,Keywords,Lens ID,References"


def _rest(n: int, team: list[int], year: int) -> list[str]:
    own, *cited = (f"{10**14 + n // k:,}".replace(",", "-") for k in range(1, 12))
    names = "; ".join(f"Zoë Quill{one}" for one in team)
    return [names, f"{year}-03-15", "moon; cheese", own, "; ".join(cited)]


def write(path: Path, records: int) -> None:
    write_export(path, records, [HEADER], _rest)
