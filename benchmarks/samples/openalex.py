"""A fictional part of an OpenAlex snapshot."""

import json
from pathlib import Path


def write(path: Path, records: int) -> None:
    index = {f"rind{word}": [word, word + 75] for word in range(75)}
    with path.open("w", encoding="utf-8") as file:
        for n in range(records):
            authorships = [
                {
                    "author": {"id": f"https://openalex.org/A{one}", "display_name": f"Zoë Quill{one}"},
                    "raw_author_name": f"Z. Quill{one}",
                    "institutions": [{"display_name": "Nowhere College"}],
                }
                for one in ((n + 7 * k) % 5000 for k in range(4))
            ]
            work = {
                "id": f"https://openalex.org/W{n}",
                "doi": f"https://doi.org/10.5555/moon.{n}",
                "title": f"Ripening cheese in crater {n}",
                "type": "article",
                "publication_date": f"{2000 + n % 25}-03-15",
                "primary_location": {"source": {"display_name": f"Lunar Dairy {n % 50}"}},
                "authorships": authorships,
                "keywords": [{"display_name": "Moon"}, {"display_name": "Cheese"}],
                "referenced_works": [f"https://openalex.org/W{n // k}" for k in range(2, 12)],
                "abstract_inverted_index": index,
            }
            file.write(json.dumps(work) + "\n")
