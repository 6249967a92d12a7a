"""Text normalisation: what is stored, and what is compared."""

import re
import unicodedata

_CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\ufeff\ud800-\udfff]")
_ACCENTS = re.compile(r"[\u0300-\u036f]")
EMAIL = re.compile(r"(?<![\w.+%-])[\w.+%'-]{1,64}@[\w-]+(\.[\w-]+)*\.[^\W\d_]{2,}")
_LABELLED = re.compile(rf"(?i)(\b(e-?mail|electronic address)\W{{0,3}})?{EMAIL.pattern}")
_FORMULA = re.compile(r"(?![+-]\d+(\.\d+)?\Z)\s*[=+\-@＝＋－＠]|[\t\r]")
_UNMARKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})


def tidy(text: str) -> str:
    """Text as it is stored: composed accents, single spaces, and no control characters."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _CONTROL.sub("", text))
    return " ".join(text.split())


def fold(text: str) -> str:
    """Text as it is compared: without case or accents. Letters of every script stay."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", bare).translate(_UNMARKED)


def words(text: str) -> list[str]:
    """The folded runs of letters, marks and digits."""
    folded = fold(text)
    if folded.isascii():
        return re.findall(r"[a-z0-9]+", folded)
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in folded).split()


def key(text: str) -> str:
    """Equal for labels that differ only in case, accents or punctuation."""
    return " ".join(words(text))


def inert(cell: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def without_addresses(text: str) -> str:
    """Services print e-mail addresses inside affiliations, which are published."""
    return tidy(_LABELLED.sub("", text)).strip(" .,;:") if "@" in text else text
