"""How one run is to score: the settings, with what its caller changes."""

from collections.abc import Mapping
from typing import Any, Self, TypedDict, Unpack

import msgspec

from tiecast.core.errors import UsageError
from tiecast.core.settings import MOST_SUGGESTIONS, Rules, Settings


class Scoring(TypedDict, total=False):
    top: int | None
    method: str
    retrain: bool
    discover: bool
    """Suggest only people with no tie in common."""
    cluster: str | None
    """The address of a Dask scheduler, whose workers then rank."""
    rules: Mapping[str, Any]
    """In place of the same keys under `[rules]` in tiecast.toml."""


class Plan(msgspec.Struct, frozen=True):
    top: int
    rules: Rules
    method: str = "ranker"
    retrain: bool = False
    discover: bool = False
    cluster: str | None = None

    @classmethod
    def of(cls, settings: Settings, **how: Unpack[Scoring]) -> Self:
        values: dict[str, Any] = dict(how)
        if (top := values.pop("top", None)) is not None and not 1 <= top <= MOST_SUGGESTIONS:
            raise UsageError(f"top must be from 1 to {MOST_SUGGESTIONS}, not {top}.")
        try:
            rules = msgspec.convert(msgspec.structs.asdict(settings.rules) | dict(values.pop("rules", {})), Rules)
        except msgspec.ValidationError as error:
            raise UsageError(f"A rule is wrong: {error}") from error
        return cls(top or settings.score.top, rules, **values)
