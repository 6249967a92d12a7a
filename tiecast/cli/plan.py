"""The options that say how to score: the method, and the rules."""

import functools
from typing import Any

import click

from tiecast import api
from tiecast.cli.base import Command, discover

_SAME = click.Choice(["any", "only", "never"])


def _side(side: str, who: str) -> list[Any]:
    several: dict[str, Any] = {"multiple": True, "metavar": "NAME"}
    return [
        click.option(f"--{side}-staff/--{side}-all", default=None, help=f"Whether only current staff {who}."),
        click.option(f"--{side}-institution", f"{side}_institutions", help=f"Only its members {who}.", **several),
        click.option(f"--{side}-department", f"{side}_departments", help=f"Only its members {who}.", **several),
        click.option(f"--{side}-active-years", type=float, metavar="N", help=f"Only the lately active {who}."),
    ]


_KINDS: dict[str, Any] = {"multiple": True, "metavar": "KIND"}
_OPTIONS = [
    click.option("--top", type=int, help="Suggestions for each person.  [default: 10]"),
    click.option("--method", default="ranker", metavar="NAME", help="One of `tiecast methods`."),
    click.option("--retrain", is_flag=True, help="Learn the model again, even if it is not stale."),
    discover,
    click.option("--cluster", metavar="ADDRESS", help="Rank on the workers of this Dask scheduler."),
    *_side("for", "get lists"),
    *_side("among", "are suggested"),
    click.option("--same-department", type=_SAME, help="Whether the two are in one department."),
    click.option("--same-institution", type=_SAME, help="Whether the two are at one institution."),
    click.option("--cap", type=int, metavar="N", help="The most lists in which one person appears."),
    click.option("--tie-kind", "tie_kinds", help="Interactions that count as a tie.", **_KINDS),
    click.option("--barring-kind", "barring_kinds", help="Interactions that rule out their target.", **_KINDS),
    click.option("--named-kind", "named_kinds", help="Interactions that a reason may name.", **_KINDS),
]


def scores(command: Command) -> Command:
    @functools.wraps(command)
    def wrapped(**values: Any) -> None:
        rules = {name: values.pop(name) for name in api.Rules.__struct_fields__}
        command(rules={name: value for name, value in rules.items() if value not in (None, ())}, **values)

    for option in reversed(_OPTIONS):
        wrapped = option(wrapped)
    return wrapped
