"""Erasing a person."""

import click

COMMANDS: tuple[click.Command, ...] = ()
