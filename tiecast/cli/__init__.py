"""The command line: a thin door to `tiecast.api`."""

from importlib import import_module

from tiecast.cli.base import main

_MODULES = (
    "backups erasing evaluating exporting finding identity jobs loading nightly reading server serving units wishes"
)

for module in _MODULES.split():
    for command in import_module(f"{__name__}.{module}").COMMANDS:
        main.add_command(command)

__all__ = ["main"]
