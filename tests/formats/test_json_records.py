import gzip
import json

import pytest

from tiecast.api import ReadOptions
from tiecast.core.errors import InputError
from tiecast.loaders import chunks, limits
from tiecast.loaders.file import File
from tiecast.loaders.json_records import objects

A, B = {"n": 12345.5e-3, "name": 'Zoë "Z" 𝔸', "in": {"items": [True, None]}}, {"n": 2, "message": "hello"}


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "records"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(objects(File(path, ReadOptions(**options)), ["message.items", "message", "items"]))

    return read


@pytest.mark.parametrize("size", [1, 7, chunks.CHARACTERS])
@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "documents",
    [
        [A, B],
        [[A, B]],
        [[A], [], [B]],
        [{"items": [A, B], "total": 2}],
        [{"status": "ok", "message": {"facets": {}, "items": [A, B], "next": "x"}}],
        [{"message": A}, {"message": {"items": []}}, {"message": B}],
        [[{"message": {"items": [A]}}, {"message": B}]],
    ],
)
def test_every_layout_gives_the_same_records(read, monkeypatch, documents, indent, size):
    monkeypatch.setattr(chunks, "CHARACTERS", size)
    text = "\n".join(json.dumps(document, indent=indent) for document in documents)
    assert [record for _, record in read(text)] == [A, B]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_records_come_with_their_lines(read, encoding):
    text = '{"items": [\r\n{"a":\r\n"é"},\r\n\r\n{"a": 2}]}{"a": 3}'
    assert read(gzip.compress(text.encode(encoding))) == [(2, {"a": "é"}), (5, {"a": 2}), (5, {"a": 3})]


def test_a_cut_anywhere_is_an_error(read):
    text = json.dumps({"message": {"items": [A, B], "total": 2}})
    for length in range(1, len(text)):
        with pytest.raises(InputError, match="cut short"):
            read(text[:length])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"a": 1}\n{"a": [1 2], "b": "and some more text"}', "row 2: the JSON is damaged"),
        ('[{"a": 1},\n3]', "row 2: the JSON has '3' where a record"),
        ("{'a': 1}", "double quotes"),
        ('{"a": ' + "9" * 5000 + "}", "too many digits"),
        ('{"a": ' + "[" * 101 + "]" * 101 + "}", "nested more than 100"),
        ('{"a": ' + "[" * 100_000, "nested more than 100"),
        (b'{"a": 1}\n{"a": "Zo\xeb"}', "row 2: the text is not in the encoding"),
    ],
    ids=range(7),
)
def test_errors_name_their_cause(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_the_size_limit_is_on_a_record_not_on_its_envelope(read, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_BYTES", 1000)
    assert len(read(json.dumps({"items": [A] * 100}))) == 100
    for large in ({"items": [{"a": "x" * 1000}]}, {str(number): number for number in range(200)}):
        with pytest.raises(InputError, match="larger than"):
            read(json.dumps(large))
