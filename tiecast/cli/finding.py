"""Searching, and what is known of one person."""

import click

COMMANDS: tuple[click.Command, ...] = ()
