"""Sizes past which input is refused. Each is well above what is real."""

RECORD_BYTES = 16 * 2**20
NESTING = 100
AUTHORS = 50_000
KEY_CHARACTERS = 1_000
"""Of an id, a name, a tag or an item."""
WORKBOOK_BYTES = 2 * 2**30
"""Unpacked."""
