"""The docs keep up with the code."""

import re
from pathlib import Path

import click
import msgspec
import pytest

from tiecast import api
from tiecast.cli import main
from tiecast.core.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def commands(group, prefix=""):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


def test_every_command_and_option_is_documented():
    page = "".join(one.read_text("utf-8") for one in PAGES)
    for name, command in commands(main):
        assert f"`{name}" in (ROOT / "docs/commands.md").read_text("utf-8")
        assert [
            one.opts
            for one in command.params
            if isinstance(one, click.Option) and not any(opt in page for opt in one.opts)
        ] == []


def test_every_method_and_setting_is_documented():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    settings = [f"{section}.{name}" for section, values in msgspec.to_builtins(Settings()).items() for name in values]
    assert [name for name in (*api.methods(), *settings) if f"`{name}`" not in text] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
