"""A large first load, by Neo4j's offline importer. It builds a database beside the blank one, and swaps them."""

import gc
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

from tiecast.core.errors import TiecastError
from tiecast.core.progress import log
from tiecast.core.records import Match
from tiecast.loaders import guards
from tiecast.loaders.editions import editions_of
from tiecast.scheduler.loading import Checked
from tiecast.server.admin import ToolFailed
from tiecast.server.local import LocalServer

FEWEST_RECORDS = 15_000
"""Fewer are written over Bolt in less time than a restart takes."""


def imported(server: LocalServer, checked: Checked, allow_renames: bool) -> Checked:
    """The same load, with the kinds of record that need no writing any more. It needs no lease: taking one is a
    write, and after anyone's write the database is not replaced."""
    spool = checked.spool
    if not server.is_blank() or len(spool) < FEWEST_RECORDS or any(spool.of_kind(Match)):
        return checked
    from tiecast.loaders.bulk.files import Files
    from tiecast.loaders.bulk.tables import KINDS, Tables

    if not allow_renames:
        guards.check_renames(None, spool)
    with server.store.draft() as home:
        if not server.is_blank():
            return checked
        try:
            (folder := home / "tables").mkdir()
            with closing(Files(folder)) as files, _without_collector():
                Tables(files).write(spool, [one.declaration() for one in editions_of(None, spool)])
            server.import_tables(home, files.nodes, files.edges)
        except OSError as error:
            raise TiecastError(f"The import into {server.folder} failed, and nothing changed: {error}") from error
        except ToolFailed as error:
            log.warning("%s\nThe records are written over Bolt instead, which takes longer.", error)
            return checked
        shutil.rmtree(folder)
        if server.replace_blank(home):
            return replace(checked, imported=KINDS)
    log.info("The database was written to meanwhile, so the records are added to it")
    return checked


@contextmanager
def _without_collector() -> Iterator[None]:
    """The tables make no cycles, and searching their millions of objects for some is slow."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
