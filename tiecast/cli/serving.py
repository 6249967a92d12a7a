"""The command that opens the site."""

import click

COMMANDS: tuple[click.Command, ...] = ()
