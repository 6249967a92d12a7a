"""Users' text in Lucene's query language. It gets there only through `quoted` and `prefix`, and so stays text."""

import re
import unicodedata

from tiecast.core.text import fold, tidy

HAN = r"\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
LONGEST_WORD = 60
_MOST_WORDS = 40
_UNINDEXED = re.compile(
    "a|an|and|are|as|at|be|but|by|for|if|in|into|is|it|no|not|of|on|or|such|that|the|their|then|there|these|they|this"
    "|to|was|will|with"
)
"""The stop words of Lucene's analysers."""


def quoted(text: str) -> str:
    """A word or phrase, which the index splits and stems as it did the stored text."""
    return '"' + re.sub(r'["\\]', " ", text) + '"'


def prefix(word: str) -> str:
    return re.sub(r"([^\w\x80-\U0010ffff])", r"\\\1", word.lower()[:LONGEST_WORD]) + "*"


def keywords(text: str) -> list[str]:
    """As in the indexes, a dot or an apostrophe stays inside a word. Chinese is cut into words."""
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" or c in ".'’_" else " " for c in tidy(text).lower())
    found: list[str] = []
    for han, other in re.findall(rf"([{HAN}]+)|([^{HAN} ]+)", kept):
        if han:
            import rjieba

            found += rjieba.cut(han)
        elif word := other.strip(".'’_"):
            found.append(word)
    return list(dict.fromkeys(found))[:_MOST_WORDS]


def all_begun(words: list[str]) -> str:
    """Each word begins a word of the title or the keywords, whatever its accents."""
    clauses = []
    for word in words:
        bare = fold(word) if fold(word).isascii() else word  # the index folds only Latin letters
        either = f"({quoted(word)} {prefix(bare)})"
        required = len(words) == 1 or not _UNINDEXED.fullmatch(word)
        clauses.append(f"{'+' * required}(title:{either}^2 keywords:{either})")
    return " ".join(clauses) or quoted("")


def all_stems(words: list[str]) -> str:
    """Each word occurs in some form, and best in this order in the title."""
    return " ".join([*(f"+{quoted(word)}" for word in words), f"title:{quoted(' '.join(words))}"])
