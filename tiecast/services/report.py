"""An evaluation as one HTML page, with its plots inside it."""

import io
from html import escape

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

_STYLE = """body{font:16px/1.5 system-ui,sans-serif;max-width:60rem;margin:2rem auto;padding:0 1rem;color:#222}
table{border-collapse:collapse}td,th{padding:.15rem .7rem;text-align:right;border-bottom:1px solid #ddd}
th:first-child{text-align:left}svg{max-width:100%;height:auto}div{overflow-x:auto}figure{margin:1.5rem 0}
h1,h2{line-height:1.2}h2{margin-top:2.5rem}"""
_COLOUR = "#2b6a99"
_FORMATS = {"served": "{:.0%}".format, "concentration": "{:.0%}".format, "seconds": "{:.1f}".format}


def page(table: pd.DataFrame) -> str:
    about = table.attrs
    parts = [
        "<h1>How well each method finds new ties</h1>",
        _text(f"Measured by {about['split']}, on {about['people']:,} people who took a new partner."),
        _methods(table, about["top"]),
        _table(table[[name for name in table if "_" not in name]]),
        _text("NDCG is 1 if every new tie is at the top of its list. Served is the share of people who got a list."),
        _text("Concentration is the share of the suggestions that go to the most suggested hundredth of all people."),
    ]
    if ranker := about.get("ranker"):
        parts += ["<h2>The ranker</h2>", _text(f"Ranked by {ranker['ranked_by']}.")]
        parts.append(_table(pd.DataFrame(ranker["groups"]).set_index("group")))
    if ranker and "worth" in ranker:
        held = f"Its candidates held {ranker['candidate_recall']:.0%} of a person's new ties"
        parts.append(_text(f"{held}, and its shortlist {ranker['shortlist_recall']:.0%}."))
        parts += ["<h2>What each signal is worth</h2>", _worth(pd.Series(ranker["worth"]))]
        parts += ["<h2>Whether a score is a true chance</h2>", _calibration(pd.DataFrame(ranker["calibration"]))]
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Tiecast evaluation</title>'
    return (
        f'<!doctype html><html lang="en"><head>{head}<style>{_STYLE}</style></head><body>{"".join(parts)}</body></html>'
    )


def _text(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _table(table: pd.DataFrame) -> str:
    names = {name: name.upper() if name in ("ndcg", "auc") else name.capitalize() for name in table}
    formats = {names[name]: form for name, form in _FORMATS.items() if name in names}
    table = table.rename(columns=names).rename_axis(None)
    return f"<div>{table.to_html(formatters=formats, float_format='{:.3f}'.format, border=0, na_rep='')}</div>"


def _methods(table: pd.DataFrame, top: int) -> str:
    axes = _bars(table.ndcg, f"NDCG@{top}, with 95 % intervals")
    margins = [table.ndcg - table.ndcg_low, table.ndcg_high - table.ndcg]
    axes.errorbar(table.ndcg, range(len(table)), xerr=margins, fmt="none", ecolor="#222", elinewidth=1, capsize=3)
    return _svg(axes)


def _worth(worth: pd.Series) -> str:
    return _svg(_bars(100 * worth, "Per cent of NDCG lost when a signal is shuffled"))


def _calibration(bins: pd.DataFrame) -> str:
    axes = _axes(4, "Score")
    most = max(bins.score.max(), bins.ties.max())
    axes.plot([0, most], [0, most], color="#999", linestyle="--", label="a true chance")
    axes.plot(bins.score, bins.ties, color=_COLOUR, marker="o", label="measured")
    axes.set_ylabel("Share that became ties")
    axes.legend(frameon=False)
    return _svg(axes)


def _bars(values: pd.Series, label: str) -> Axes:
    axes = _axes(0.9 + 0.24 * len(values), label)
    axes.barh(range(len(values)), values, color=_COLOUR)
    axes.set_yticks(range(len(values)), values.index, parse_math=False)
    axes.set_ylim(len(values) - 0.4, -0.6)
    return axes


def _axes(height: float, label: str) -> Axes:
    axes = Figure(figsize=(8, height), layout="constrained").add_subplot(xlabel=label)
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def _svg(axes: Axes) -> str:
    figure, text = axes.get_figure(root=True), io.StringIO()
    assert figure
    figure.savefig(text, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    drawing = text.getvalue().partition("<svg")[2]
    return f'<figure role="img" aria-label="{escape(axes.get_xlabel())}"><svg{drawing}</figure>'
