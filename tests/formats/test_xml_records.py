import gzip

import pytest

from tiecast.api import ReadOptions
from tiecast.core.errors import InputError
from tiecast.loaders import chunks, limits, xml_records
from tiecast.loaders.file import File


@pytest.fixture
def saved(tmp_path):
    def saved(content, **options):
        path = tmp_path / "records"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return File(path, ReadOptions(**options))

    return saved


def texts(file):
    return [(line, xml_records.text(record)) for line, record in xml_records.records(file, {"set"})]


@pytest.mark.parametrize("size", [1, 7, chunks.CHARACTERS])
def test_records_of_joined_files_come_with_their_lines(saved, monkeypatch, size):
    monkeypatch.setattr(chunks, "CHARACTERS", size)
    one = '\ufeff\n<?xml version="1.0"?>\r\n<set><a>Zo&euml; <i>&amp;</i> Åsa</a>\n<a>b</a></set>\n'
    assert texts(saved(gzip.compress(f"{one}{one}<a>c</a>".encode()))) == [
        (3, "Zoë & Åsa"),
        (4, "b"),
        (7, "Zoë & Åsa"),
        (8, "b"),
        (9, "c"),
    ]


@pytest.mark.parametrize(
    ("declared", "actual", "word"),
    [
        ("ISO-8859-1", "latin-1", "Zoë"),
        ("Shift_JIS", "shift-jis", "山田"),
        ("ISO-8859-1", "utf-8-sig", "Zoë"),
        ("UTF-8", "utf-16", "Zoë"),
        ("UTF-16", "utf-16-be", "Zoë"),
        ("UTF-16", "utf-8", "Zoë"),
    ],
)
def test_encodings(saved, declared, actual, word):
    file = saved(f'<?xml version="1.0" encoding="{declared}"?><set><a>{word}</a></set>'.encode(actual))
    assert (xml_records.root(file), texts(file)) == ("set", [(1, word)])


def test_a_named_encoding_overrules_the_declaration(saved):
    file = saved('<?xml version="1.0" encoding="ISO-8859-1"?><a>Zoë</a>', encoding="utf-8")
    assert texts(file) == [(1, "Zoë")]


def test_the_root_is_found_past_the_prolog(saved):
    file = saved('<!-- <no> --><!DOCTYPE set [<!ELEMENT a ANY><!ENTITY oe "&#339;">]><set><a>&oe;</a></set>')
    assert (xml_records.root(file), texts(file)) == ("set", [(1, "œ")])
    assert xml_records.root(saved("title,authors\n<set>,Ann")) is None


@pytest.mark.parametrize(
    ("doctype", "message"),
    [
        ('SYSTEM "{}"', "&word; is unknown"),
        ('[<!ENTITY % outer SYSTEM "{}"> %outer;]', "&word; is unknown"),
        ('[<!ENTITY word SYSTEM "{}">]', "unsafe"),
        ('[<!ENTITY a "aa"><!ENTITY word "&a;&a;">]', "unsafe"),
        ('[<!ENTITY word "longer than its name">]', "unsafe"),
    ],
)
def test_entities_neither_read_files_nor_grow(saved, tmp_path, doctype, message):
    other = tmp_path / "other.dtd"
    other.write_text('<!ENTITY word "read">')
    with pytest.raises(InputError, match=message):
        texts(saved(f"<!DOCTYPE set {doctype.format(other.as_uri())}><set><a>&word;</a></set>"))


def test_a_cut_anywhere_is_an_error(saved):
    whole = '<set><a key="1">Zo&euml;</a><a/></set>'
    for length in range(1, len(whole)):
        with pytest.raises(InputError, match="cut short"):
            texts(saved(whole[:length]))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<set>\n<a></b></set>", "row 2: the XML is damaged at character 6: mismatched tag"),
        ("<a>" * 101, "nested more than 100"),
        (b"<set>\n<a>Zo\xeb</a></set>", "row 2: the text is not in the encoding"),
        ('<?xml version="1.0" encoding="runes"?><a/>', "unknown encoding, runes"),
    ],
    ids=range(4),
)
def test_errors_name_their_cause(saved, content, message):
    with pytest.raises(InputError, match=message):
        texts(saved(content))


def test_the_size_limit_is_on_a_record_not_on_the_file(saved, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_BYTES", 1000)
    assert len(texts(saved(f"<set>{'<a>short</a>' * 500}</set>"))) == 500
    for large in (f"<a>{'x' * 1000}</a>", f'<a key="{"x" * 1000}'):
        with pytest.raises(InputError, match="row 2: the record is larger"):
            texts(saved(f"<set>\n{large}"))
