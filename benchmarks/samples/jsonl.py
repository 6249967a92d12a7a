"""The papers table as JSON Lines."""

import json
from pathlib import Path

from ._papers import COLUMNS, rows


def write(path: Path, records: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(dict(zip(COLUMNS, row, strict=True))) + "\n" for row in rows(records))
