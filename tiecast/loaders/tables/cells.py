"""One cell to one value. A cell may be text, or whatever a typed format holds."""

import ast
import csv
import io
import math
import re
import unicodedata
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import Any

from tiecast.core.names import orcid_of
from tiecast.core.text import tidy, without_addresses
from tiecast.loaders import limits
from tiecast.loaders.reading import BadValue

_NOTHING = {"", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None", "\\N", "-", "n.d."}
_DOI_PREFIX = re.compile(r"^(?:(?:https?://)?(?:dx\.|www\.)?doi\.org/|doi:?\s*)", re.I)
_GROUPED = re.compile(r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d{1,3}(?: \d{3})+")
_DECIMAL_COMMA = re.compile(r"0,\d+|\d+,(?:\d\d?|\d{4,})|\d{1,3}(?:[. ]\d{3})+,\d+")


def shown(cell: Any) -> str:
    return repr(text if len(text := str(cell)) <= 60 else f"{text[:60]}…")


def line(row: Sequence[Any]) -> str:
    """A row as CSV, in which a bad one is set aside."""
    csv.writer(text := io.StringIO()).writerow(row)
    return text.getvalue().removesuffix("\r\n")


def plain(cell: Any) -> str:
    """The cell as the text that its author sees."""
    if isinstance(cell, str):
        return cell
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):
        return ""
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 2**53:
        return str(int(cell))
    if isinstance(cell, (int, float, Decimal, date)):
        return str(cell)
    if isinstance(cell, bytes):
        return cell.decode()
    raise BadValue(f"{shown(cell)} is not a single value")


def is_blank(cell: Any) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def identifier(cell: Any) -> str | None:
    """Exactly as written, but for spaces around it."""
    if type(cell) is str and len(cell) <= limits.KEY_CHARACTERS:
        return cell.strip() or None
    if isinstance(cell, float) and abs(cell) >= 2**53:
        raise BadValue(f"the id {cell} was stored as a number and has lost digits; store ids as text")
    return _short(plain(cell).strip())


def label(cell: Any) -> str | None:
    """A name, a kind or a tag."""
    return _short(tidy(cell if type(cell) is str else plain(cell)))


def title(cell: Any) -> str | None:
    return tidy(plain(cell)) or None


def text(cell: Any) -> str | None:
    """Optional text, where the usual marks for a missing value mean just that."""
    return None if (value := tidy(plain(cell))) in _NOTHING else value


def affiliation(cell: Any) -> str | None:
    return without_addresses(text(cell) or "") or None


def doi(cell: Any) -> str | None:
    return _short(_DOI_PREFIX.sub("", text(cell) or ""))


def orcid(cell: Any) -> str | None:
    if (value := text(cell)) is None:
        return None
    if (found := orcid_of(value)) is None:
        raise BadValue(f"{shown(value)} is not an ORCID, such as 0000-0002-1825-0097")
    return found


def count(cell: Any) -> float | None:
    if (value := text(cell)) is None:
        return None
    value = unicodedata.normalize("NFKC", value)
    if isinstance(cell, str) and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", value):
        raise BadValue(f"in {shown(value)} the point may mark decimals or thousands; write it without grouping")
    if _DECIMAL_COMMA.fullmatch(value):
        value = re.sub("[. ]", "", value).replace(",", ".")
    try:
        number = float(re.sub("[, ]", "", value) if _GROUPED.fullmatch(value) else value)
    except ValueError:
        number = math.nan
    if not 0 <= number < 1e15:
        raise BadValue(f"{shown(value)} is not a count: a number from 0 up, such as 1200")
    return number


def is_negative(cell: Any) -> bool:
    return re.match(r"\s*[-−][0.,]*[1-9]", str(cell)) is not None


def entries(cell: Any, separator: str) -> list[Any]:
    """A typed list, a list as Python or JSON prints one, or text with separators. Blank entries keep their places."""
    if isinstance(cell, (list, tuple)):
        return list(cell)
    value = plain(cell).strip()
    if re.fullmatch(r"""\[\s*(?:['"].*['"]\s*)?\]""", value, re.S):
        if re.search(r"""['"]\s+['"]""", value):
            raise BadValue(f"{shown(value)} is a printed array, which may be cut short; separate entries with ;")
        try:
            return list(ast.literal_eval(value))
        except (ValueError, SyntaxError, RecursionError, MemoryError) as error:
            raise BadValue(f"{shown(value)} looks like a list but cannot be read as one") from error
    return (value.replace("；", ";") if separator == ";" else value).split(separator) if value else []


def _short(value: str) -> str | None:
    if len(value) > limits.KEY_CHARACTERS:
        raise BadValue(f"{shown(value)} is longer than {limits.KEY_CHARACTERS:,} characters")
    return value or None
