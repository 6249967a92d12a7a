"""The file formats, one module each. A file has the first format here that recognises its content."""

from tiecast.loaders.formats import delimited, excel, jsonl, parquet

FORMATS = (
    parquet.FORMAT,
    excel.FORMAT,
    jsonl.FORMAT,
    delimited.TSV,
    delimited.CSV,
)
