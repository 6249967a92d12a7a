"""The command line: a thin door to `tiecast.api`."""

from tiecast.cli import (
    backups,
    erasing,
    evaluating,
    exporting,
    finding,
    identity,
    jobs,
    loading,
    nightly,
    reading,
    server,
    units,
    wishes,
)
from tiecast.cli.base import main

for module in (
    backups, erasing, evaluating, exporting, finding, identity, jobs, loading, nightly, reading, server, units, wishes
):  # fmt: skip
    for command in module.COMMANDS:
        main.add_command(command)

__all__ = ["main"]
