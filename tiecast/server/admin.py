"""Neo4j's admin tool. `java` is the command up to the main class."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from tiecast.core.errors import TiecastError
from tiecast.server import config

Tables = Sequence[tuple[str, Path]]
"""Parquet files, each with its label or type."""

_SMALL_BYTES = 2**28


class ToolFailed(TiecastError):
    pass


def set_password(java: list[str], home: Path, file: Path) -> None:
    _run(
        [*java, "-XX:TieredStopAtLevel=1"], home, "dbms", "set-initial-password", f"@{file}"
    )  # not in the process list


def import_tables(java: list[str], home: Path, nodes: Tables, edges: Tables) -> None:
    """Makes a database in this home, under which the files lie."""
    (home / "conf").mkdir()
    (home / "conf/neo4j.conf").write_text(config.conf_lines(config.STORE))
    # The tool reads a path as a pattern and a list, so it gets none of the user's folders' names.
    files = [f"--nodes={label}={path.relative_to(home)}" for label, path in nodes]
    files += [f"--relationships={type}={path.relative_to(home)}" for type, path in edges]
    if sum(path.stat().st_size for _, path in (*nodes, *edges)) < _SMALL_BYTES:
        java = [*java, "-XX:TieredStopAtLevel=1"]  # the better compiler would cost more time than it saves
    threads = max(os.cpu_count() or 1, 8)  # its stages wait for each other, so few cores are better used by more
    how = ["--input-type=parquet", "--id-type=actual", f"--threads={threads}"]
    _run([*java, "-Xmx2g", "-Xmn200m"], home, "database", "import", "full", *how, *files)


def _run(java: list[str], home: Path, *words: str) -> None:
    done = subprocess.run(
        [*java, "org.neo4j.cli.AdminTool", *words],
        env=os.environ | {"NEO4J_HOME": str(home), "NEO4J_CONF": str(home / "conf")},
        cwd=home,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise ToolFailed(f"Neo4j's admin tool failed:\n{(done.stderr or done.stdout)[-2000:]}")
