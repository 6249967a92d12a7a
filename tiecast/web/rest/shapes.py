"""What the routes share: ids, paging, and the form of a failure."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar
from urllib.parse import quote, unquote

from fastapi import Path, Query
from pydantic import Field
from starlette.convertors import Convertor, register_url_convertor

from tiecast.api import Page
from tiecast.api.finding import LONGEST_PAGE

T = TypeVar("T")

LONGEST_ID = 4000

Limit = Annotated[int, Query(ge=1, le=LONGEST_PAGE)]
Id = Annotated[str, Field(min_length=1, max_length=LONGEST_ID)]
PathId = Annotated[str, Path(description="It may hold slashes, plain or as %2F.")]


class _IdConvertor(Convertor[str]):
    """The guard leaves a path under /api encoded."""

    regex = ".+"

    def convert(self, value: str) -> str:
        return unquote(value)

    def to_string(self, value: str) -> str:
        return quote(value, safe="")


register_url_convertor("rest_id", _IdConvertor())


@dataclass(frozen=True)
class Failure:
    detail: str


def failing(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Failure} for status in sorted(statuses)}


def paged(items: Sequence[T], limit: int, offset: int) -> Page[T]:
    return Page(list(items[offset : offset + limit]), len(items), offset)
