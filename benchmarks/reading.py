"""Records a second and peak memory for reading and checking each format, on generated files of two sizes.

python benchmarks/reading.py [RECORDS [FORMAT...]]
"""

import importlib
import json
import sys
import tempfile
from pathlib import Path

from timing import tiecast

FORMATS = sorted(path.stem for path in Path(__file__).with_name("samples").glob("[a-z]*.py"))


def measure(format: str, records: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        importlib.import_module(f"samples.{format}").write(path := Path(folder, "sample"), records)
        return tiecast(Path(folder), "load", "--dry-run", path)


if __name__ == "__main__":
    size = int(sys.argv[1]) if sys.argv[1:] else 200_000
    for name in sys.argv[2:] or FORMATS:
        tenth, whole = measure(name, size // 10), measure(name, size)
        print(
            json.dumps({name: {"a second": round(size / whole["seconds"], -2), "tenth": tenth, "whole": whole}}),
            flush=True,
        )
