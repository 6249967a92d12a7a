"""Backing a network up, and restoring it."""

import click

COMMANDS: tuple[click.Command, ...] = ()
