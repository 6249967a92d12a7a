"""LaTeX as plain text.

pylatexenc knows the accents and symbols. It gets them one at a time, since on a whole field it is slow, and drops
what follows a bare % and the arguments of commands such as \\mbox.
"""

import re
from functools import cache, lru_cache
from typing import Any

_ACCENT = r"""\\(?:[`'^"~=.]|[bcdHkruv](?![a-zA-Z]))[{\s]{0,3}"""
_MARKUP = re.compile(
    rf"(?P<accented>(?:{_ACCENT}){{1,2}}(?:\\(?:[ijoO]|ae|AE)(?![a-zA-Z]) ?|[^\W\d_]))"
    r"|\\(?:href|noopsort|cite[pt]?|label|begin|end)\{[^{}]*\}"
    r"|\\(?P<word>[a-zA-Z]{1,40})\s*|\\(?P<sign>.)"
    r"|\$(?=[^\s\d]|[^$\s]{1,40}\$)|(?<=\S)\$|[{}~]|---?|``|''",
    re.S,
)
_LIGATURES = {"~": " ", "--": "–", "---": "—", "``": "“", "''": "”"}
_SPACES = "\\,;: \n\t"
_LOGOS = ("TeX", "LaTeX", "BibTeX")


def text(latex: str) -> str:
    return _MARKUP.sub(_replaced, latex)


def _replaced(found: re.Match[str]) -> str:
    if accented := found["accented"]:
        return _converted(accented + "}" * accented.count("{"))
    if word := found["word"]:
        if word in _LOGOS:
            return found[0][1:]
        symbol = _symbol(word)
        return f"{symbol} " if found[0][-1].isspace() and not (symbol.isalpha() and len(word) <= 2) else symbol
    if sign := found["sign"]:
        return " " if sign in _SPACES else sign if sign in "&%$#_{}" else ""
    return _LIGATURES.get(found[0], "")


@lru_cache(maxsize=2**12)
def _symbol(name: str) -> str:
    """Nothing for a command that takes arguments, which stay as text."""
    known = getattr(_converter().latex_context.get_macro_spec(name), "simplify_repl", None)
    return known if isinstance(known, str) and (known == "%" or "%" not in known) else ""


@lru_cache(maxsize=2**12)
def _converted(latex: str) -> str:
    return str(_converter().latex_to_text(latex))


@cache
def _converter() -> Any:
    from pylatexenc.latex2text import LatexNodes2Text  # type: ignore[import-untyped, unused-ignore]

    return LatexNodes2Text()
