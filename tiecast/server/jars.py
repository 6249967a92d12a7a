"""Fetches Neo4j's jars once, from the pinned list in `jars.txt`."""

import hashlib
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from pathlib import Path

from filelock import FileLock

from tiecast.core.errors import TiecastError
from tiecast.core.progress import bar, log
from tiecast.core.records import digest


def pinned() -> dict[str, str]:
    """The SHA-256 of each coordinate."""
    lines = files(__package__).joinpath("jars.txt").read_text("ascii").splitlines()
    return {line.split()[1]: line.split()[0] for line in lines if not line.startswith("#")}


def fetch(cache: Path, pins: dict[str, str], mirror: str | None = None) -> Path:
    """The folder that holds exactly these jars. It gets its name only when all are there and checked."""
    folder = cache / f"jars-{digest(pins)[:12]}"
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            _download(folder.with_suffix(".part"), pins, os.environ.get("TIECAST_MAVEN_MIRROR") or mirror)
            folder.with_suffix(".part").rename(folder)
    return folder


def _download(folder: Path, pins: dict[str, str], mirror: str | None) -> None:
    from jgo.maven import MavenContext

    unchecked = folder / "unchecked"
    shutil.rmtree(unchecked, ignore_errors=True)  # jgo takes a cut-off file for a whole one
    unchecked.mkdir(parents=True)
    remotes = {"mirror": mirror.rstrip("/")} if mirror else None
    maven = MavenContext(repo_cache=unchecked, remote_repos=remotes, timeout=60)

    def get(coordinate: str) -> None:
        kept = folder / f"{coordinate.replace(':', '_')}.jar"
        if kept.exists() and _sha256(kept) == pins[coordinate]:
            return
        group, name, version, *classifier = coordinate.split(":")
        try:
            jar = maven.project(group, name).at_version(version).artifact(*classifier).resolve()
        except (OSError, RuntimeError) as error:
            cause = "the repository does not serve it" if isinstance(error, RuntimeError) else type(error).__name__
            raise TiecastError(
                f"Could not download {coordinate} ({cause}). Run the command again to resume, "
                "or name a Maven mirror in TIECAST_MAVEN_MIRROR."
            ) from error
        if _sha256(jar) != pins[coordinate]:
            raise TiecastError(f"The download of {coordinate} does not have its pinned SHA-256, so it is not used.")
        jar.replace(kept)

    log.info("Downloading Neo4j, once, into %s", folder.parent)
    with ThreadPoolExecutor(8) as pool, bar("Neo4j", len(pins), "jars") as progress:
        for _ in pool.map(get, pins):
            progress.update()
    shutil.rmtree(unchecked)


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
