"""Where a network lives and how it is run: `tiecast.toml` in the home, and the environment."""

import os
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal, Self

import msgspec
import platformdirs

from tiecast.core.errors import TiecastError
from tiecast.core.options import FileRule

MOST_SUGGESTIONS = 200


class _Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class ServerSettings(_Section, frozen=True):
    port: Annotated[int, msgspec.Meta(ge=1, le=65535)] | None = None
    heap_mb: Annotated[int, msgspec.Meta(ge=256)] | None = None
    page_cache_mb: Annotated[int, msgspec.Meta(ge=16)] | None = None
    maven_mirror: str | None = None


class ScoreSettings(_Section, frozen=True):
    top: Annotated[int, msgspec.Meta(ge=1, le=MOST_SUGGESTIONS)] = 10


class LeaseSettings(_Section, frozen=True):
    seconds: Annotated[float, msgspec.Meta(ge=1)] = 10
    wait_seconds: Annotated[float, msgspec.Meta(ge=0)] = 3600


class OpenAlexSettings(_Section, frozen=True):
    url: str | None = None


class ScheduleSettings(_Section, frozen=True):
    cron: str = "30 2 * * *"
    timezone: str | None = None
    watch: str | tuple[str, ...] = ()
    quiet_seconds: Annotated[float, msgspec.Meta(ge=0, le=3600)] = 10
    retry_seconds: Annotated[float, msgspec.Meta(gt=0, le=3600)] = 60
    max_age_hours: Annotated[float, msgspec.Meta(gt=0)] | None = None
    webhook: Annotated[str, msgspec.Meta(pattern=r"^https?://[^\s/]\S*$")] | None = None
    introductions: Annotated[str, msgspec.Meta(pattern=r"(?i)\.(xlsx|html)$")] | None = None
    introductions_days: Annotated[float, msgspec.Meta(gt=0, le=36500)] | None = None


_Years = Annotated[float, msgspec.Meta(gt=0)]


class Rules(_Section, frozen=True):
    """`for_*` says who gets a list, and `among_*` who may be suggested."""

    for_staff: bool | None = None
    for_institutions: tuple[str, ...] = ()
    for_departments: tuple[str, ...] = ()
    for_active_years: _Years | None = None
    among_staff: bool | None = None
    among_institutions: tuple[str, ...] = ()
    among_departments: tuple[str, ...] = ()
    among_active_years: _Years | None = None
    same_department: Literal["any", "only", "never"] = "any"
    same_institution: Literal["any", "only", "never"] = "any"
    cap: Annotated[int, msgspec.Meta(ge=1)] | None = None
    tie_kinds: tuple[str, ...] = ()
    barring_kinds: tuple[str, ...] = ("follow", "block")
    named_kinds: tuple[str, ...] = ()


class Settings(_Section, frozen=True):
    server: ServerSettings = ServerSettings()
    score: ScoreSettings = ScoreSettings()
    rules: Rules = Rules()
    lease: LeaseSettings = LeaseSettings()
    openalex: OpenAlexSettings = OpenAlexSettings()
    schedule: ScheduleSettings = ScheduleSettings()
    files: tuple[FileRule, ...] = ()

    @classmethod
    def read(cls, home: Path) -> Self:
        path = home / "tiecast.toml"
        if not path.exists():
            return cls()
        try:
            return msgspec.convert(tomllib.loads(path.read_text("utf-8-sig")), cls)
        except (OSError, ValueError, msgspec.ValidationError) as error:
            raise TiecastError(f"{path}: {error}") from error


@dataclass(frozen=True)
class Connection:
    """How to reach a Neo4j server."""

    uri: str
    username: str
    password: str = field(repr=False)
    database: str | None = None

    @property
    def address(self) -> str:
        """The URI without any login in it, for messages."""
        return re.sub(r"[^/]*@", "", self.uri)

    @classmethod
    def from_environment(cls) -> Self | None:
        get = os.environ.get
        if not (uri := get("NEO4J_URI")):
            return None
        return cls(uri, get("NEO4J_USERNAME") or "neo4j", get("NEO4J_PASSWORD", ""), get("NEO4J_DATABASE") or None)


def default_home() -> Path:
    return Path(os.environ.get("TIECAST_HOME") or platformdirs.user_data_path("tiecast") / "default")


def demo_home() -> Path:
    return platformdirs.user_data_path("tiecast") / "demo"


def cache_folder() -> Path:
    """What all homes share: the downloaded jars."""
    return Path(os.environ.get("TIECAST_CACHE") or platformdirs.user_cache_path("tiecast")).expanduser().resolve()
