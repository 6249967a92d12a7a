"""Backing a network up, and restoring it."""

from contextlib import closing
from pathlib import Path

from tiecast.api.base import Base, Place
from tiecast.core.errors import InputError, TiecastError
from tiecast.core.results.backups import BackupReport


class Backups(Base):
    def backup(self, path: Place) -> BackupReport:
        """Writes the whole network to one file, which only its owner can read."""
        from tiecast.cypher import schema
        from tiecast.services.backups.backup import backup

        if not schema.check(self._graph):
            raise TiecastError("This network is empty, so there is nothing to back up.")
        with self._leased("backup") as graph:
            return backup(graph, Path(path).expanduser())

    def restore(self, path: Place, *, replace: bool = False) -> BackupReport:
        """Makes this network the one in a backup. If it has data, that needs `replace`, and its wishes stay."""
        from tiecast.cypher import schema
        from tiecast.scheduler.lease import leased
        from tiecast.services.backups import backup_file, restore

        if not (path := Path(path).expanduser()).is_file():
            raise InputError(str(path), "there is no such file.")
        with path.open("rb") as file:
            end = backup_file.verified(file)
            self.close()  # so that the next call looks whether the restore ended
            with (
                closing(schema.opened(self.connection(), schema.Restoring)) as opened,
                leased(opened, self.settings.lease, "restore") as graph,
            ):
                restore.restore(graph, file, end, replace, self.home / "rejected")
        return end.report
