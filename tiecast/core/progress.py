"""Messages and progress bars. Both go to standard error; bars appear only on a terminal."""

import logging
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from tqdm import tqdm

log = logging.getLogger("tiecast")


def bar(label: str, total: int | None, unit: str) -> "tqdm[NoReturn]":
    from tqdm import tqdm

    return tqdm(desc=label, total=total, unit=f" {unit}", leave=False, disable=None)
