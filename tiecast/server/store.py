"""The files of a home's database: whether anyone has written to it, and how an imported one takes its place."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

_PARTS = (_STORE := "data/databases/neo4j", _LOG := "data/transactions/neo4j")


class Store:
    """But for `draft`, the caller holds the server's start lock."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._blank, self._imported, self._drafts = folder / "blank", folder / "imported", folder / "drafts"
        self._lock = folder / "import.lock"

    def exists(self) -> bool:
        return (self._folder / _STORE).exists() or self._imported.exists()

    def note_blank(self) -> None:
        """Once Neo4j has created the database, and before anyone is told its address."""
        self._blank.write_text(self._log())

    def is_blank(self) -> bool:
        """Every commit, by anyone, lengthens the log."""
        return not self.exists() or (self._blank.exists() and self._blank.read_text() == self._log())

    @contextlib.contextmanager
    def draft(self) -> Iterator[Path]:
        """A new home for one import at a time. It has a name of its own, as a killed job's importer may still run."""
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(self._lock):
            self._remove_drafts()
            self._drafts.mkdir(exist_ok=True)
            try:
                yield Path(tempfile.mkdtemp(dir=self._drafts))
            finally:
                self._remove_drafts()

    def sweep(self) -> None:
        """Removes what a killed import left."""
        if self._drafts.exists():
            with contextlib.suppress(Timeout), FileLock(self._lock, timeout=0):
                self._remove_drafts()

    def adopt(self, draft: Path) -> None:
        """With the server down. This one rename decides: any later start finishes the move."""
        self._blank.unlink(missing_ok=True)
        draft.rename(self._imported)

    def finish_move(self) -> None:
        if self._imported.exists():
            for part in _PARTS:
                if (self._imported / part).exists():
                    shutil.rmtree(self._folder / part, ignore_errors=True)
                    (self._folder / part).parent.mkdir(parents=True, exist_ok=True)
                    (self._imported / part).rename(self._folder / part)
            shutil.rmtree(self._imported)

    def _log(self) -> str:
        files = sorted((self._folder / _LOG).glob("neostore.transaction.db.*"))
        return " ".join(f"{path.name}:{path.stat().st_size}" for path in files)

    def _remove_drafts(self) -> None:
        shutil.rmtree(self._drafts, ignore_errors=True)
