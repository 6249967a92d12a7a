"""The command line: a thin door to `tiecast.api`."""

from tiecast.cli import evaluating, identity, jobs, reading, server
from tiecast.cli.base import main

for command in (*jobs.COMMANDS, *reading.COMMANDS, *identity.COMMANDS, evaluating.evaluate, server.db):
    main.add_command(command)

__all__ = ["main"]
