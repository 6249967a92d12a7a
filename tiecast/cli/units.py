"""Institutions and departments."""

import click

COMMANDS: tuple[click.Command, ...] = ()
