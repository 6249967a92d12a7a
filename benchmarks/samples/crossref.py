"""A fictional page of Crossref's API, on one line as the service sends it."""

import json
from pathlib import Path


def write(path: Path, records: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write('{"status":"ok","message-type":"work-list","message":{"items":[')
        for n in range(records):
            work = {
                "DOI": f"10.5555/tides.{n}",
                "type": "journal-article",
                "title": [f"Tides on paper moon {n}"],
                "container-title": [f"Imaginary Oceans {n % 50}"],
                "issued": {"date-parts": [[2000 + n % 25, 1 + n % 12]]},
                "abstract": f"<jats:p>{'The tide rose twice a night wherever the moon was folded. ' * 15}</jats:p>",
                "author": [
                    {"given": "Zoë", "family": f"Quill{(n + 7 * k) % 5000}", "affiliation": [{"name": f"Harbour {k}"}]}
                    for k in range(4)
                ],
                "reference": [{"key": f"r{k}", "DOI": f"10.5555/tides.{n // k}", "year": "1999"} for k in range(2, 17)],
            }
            file.write(("," if n else "") + json.dumps(work))
        file.write("]}}\n")
