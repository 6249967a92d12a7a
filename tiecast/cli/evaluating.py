"""The command that measures the methods on the user's own network."""

import json
from typing import Any

import click

from tiecast import api
from tiecast.cli import show
from tiecast.cli.base import as_json, discover, with_network


@click.command()
@click.option("--method", "methods", multiple=True, metavar="NAME", help="Only these.  [default: all that apply]")
@click.option("--cutoff", metavar="WHEN", help="The last year, month or day that the methods may see.")
@click.option("--top", type=int, help="How many suggestions count.  [default: 10]")
@click.option("--sample", type=int, default=20_000, show_default=True, help="The most people to judge.")
@discover
@click.option("--report", type=click.Path(dir_okay=False), help="Also write an HTML page with plots.")
@click.option("--durations", is_flag=True, help="Compare the models of how long interactions last, instead.")
@click.option("--node2vec", is_flag=True, help="Give those models node2vec predictors too.")
@as_json
@with_network
def evaluate(
    network: api.Tiecast, methods: tuple[str, ...], durations: bool, node2vec: bool, as_json: bool, **values: Any
) -> None:
    """Hide the latest ties, and table how well each method finds them."""
    if durations or node2vec:
        table, rows = network.compare_durations(node2vec=node2vec), "models"
    else:
        table, rows = network.evaluate(methods=methods or None, **values), "methods"
    if as_json:
        records = json.loads(table.reset_index().to_json(orient="records"))
        click.echo(json.dumps({rows: records, **table.attrs}, indent=2, default=str))
    elif rows == "models":
        click.echo(table.to_string(float_format="{:.3f}".format, na_rep=""))
    else:
        _methods(table)


def _methods(table: Any) -> None:
    about = table.attrs
    click.echo(f"Measured by {about['split']}, on {about['people']:,} people, with {about['top']} suggestions each.\n")
    rows = [["method", "ndcg", "precision", "recall", "auc", "served", "concentration", "seconds"]]
    for name, row in table.iterrows():
        means = [f"{row[one]:.4f} ±{row[f'{one}_high'] - row[one]:.4f}" for one in rows[0][1:4]]
        rows.append(
            [name, *means, f"{row.auc:.3f}", f"{row.served:.0%}", f"{row.concentration:.0%}", f"{row.seconds:.1f}"]
        )
    show.table(rows)
    if ranker := about.get("ranker"):
        click.echo(f"\nThe ranker: {ranker['ranked_by']}.")
        for group in ranker["groups"]:
            click.echo("  NDCG for {people:,} {group}: {ndcg:.4f}".format(**group))
    if ranker and "worth" in ranker:
        click.echo(
            "  New ties among its candidates: {candidate_recall:.0%}; its shortlist: {shortlist_recall:.0%}".format(
                **ranker
            )
        )
        worth = ", ".join(f"{name} {share:.0%}" for name, share in ranker["worth"].items())
        click.echo(f"  NDCG lost when a signal is shuffled: {worth}")


COMMANDS = (evaluate,)
