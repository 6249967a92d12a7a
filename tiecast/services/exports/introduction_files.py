"""Introductions as a workbook or as one HTML page."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any, NamedTuple

from tiecast.core.errors import UsageError


class Pair(NamedTuple):
    name: str
    department: str | None
    email: str | None
    institution: str | None
    other_name: str
    other_department: str | None
    other_email: str | None
    other_institution: str | None
    reason: str
    score: float
    since: str | None
    id: str
    other_id: str


class Group(NamedTuple):
    id: str
    name: str
    size: int


@dataclass(frozen=True)
class Letter:
    by: str
    since: datetime | None
    groups: list[Group]
    pairs: Callable[[str], Iterator[Pair]]
    """Those of the group with this id."""


_WIDTHS = {
    "Group": 26, "Person": 22, "Department": 22, "E-mail": 26, "Institution": 24, "Should meet": 22,
    "Their department": 22, "Their e-mail": 26, "Their institution": 24, "Reason": 70, "Score": 9, "Since": 12,
    "Id": 14, "Their id": 14,
}  # fmt: skip


def writer_for(path: Path) -> Callable[[Path, Letter], None]:
    if (found := {".xlsx": _excel, ".html": _html, ".htm": _html}.get(path.suffix.lower())) is None:
        raise UsageError(f"{path}: the name must end in .xlsx or .html.")
    return found


def _html(path: Path, letter: Letter) -> None:
    import jinja2

    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("tiecast.services.exports"), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    with path.open("w", encoding="utf-8") as file:
        file.writelines(pages.get_template("introductions.html").generate(vars(letter), today=date.today()))


def _excel(path: Path, letter: Letter) -> None:
    import openpyxl
    from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
    from openpyxl.utils import get_column_letter

    from tiecast.services.exports import excel

    book, top = openpyxl.Workbook(write_only=True), Alignment(vertical="top", wrap_text=True)
    font = Font("Calibri", 11)
    book.add_named_style(NamedStyle("Head", Font("Calibri", 11, True, color="FFFFFF"), PatternFill("solid", "2B6A99")))
    book.add_named_style(NamedStyle("Even", font, alignment=top))
    book.add_named_style(NamedStyle("Odd", font, PatternFill("solid", "EAF1F7"), alignment=top))

    def add(sheet: Any, style: str, *values: object) -> None:
        cells = [excel.cell(sheet, value) for value in values]
        for cell in cells:
            cell.style = style
        sheet.append(cells)

    def begin(title: str, widths: dict[str, int], rows: int) -> Any:
        sheet = book.create_sheet(title)
        for number, width in enumerate(widths.values(), 1):
            sheet.column_dimensions[get_column_letter(number)].width = width
        sheet.freeze_panes = "A2"
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(widths))}{rows + 1}"
        add(sheet, "Head", *widths)
        return sheet

    pairs = begin("Introductions", _WIDTHS, sum(group.size for group in letter.groups))
    overview = begin("Overview", {letter.by.capitalize(): 60, "Introductions": 16}, len(letter.groups))
    for number, group in enumerate(letter.groups):
        add(overview, "Even", group.name, group.size)
        for pair in letter.pairs(group.id):
            add(pairs, "Odd" if number % 2 else "Even", group.name, *pair._replace(score=float(f"{pair.score:.3g}")))
    book.save(path)
