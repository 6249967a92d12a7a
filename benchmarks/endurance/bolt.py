"""Just enough of Bolt 4.4 to read lists. The official driver would take far more CPU than the server does."""

import socket
from urllib.parse import urlsplit

LIST_QUERY = """MATCH (:Scholar {id: $id})-[s:SUGGESTED]->(other:Scholar)
RETURN other.id AS id, other.name AS name, s.score AS score, s.reason AS reason
ORDER BY s.rank LIMIT 10"""
_HELLO, _RUN, _PULL, _SUCCESS, _RECORD = 0x01, 0x10, 0x3F, 0x70, 0x71


class Failed(Exception):
    """The server answered with an error. The connection is of no more use."""


class Reader:
    def __init__(self, login):
        address = urlsplit(login.uri)
        self._socket = socket.create_connection((address.hostname, address.port), timeout=120)
        self._answers = self._socket.makefile("rb")
        self._socket.sendall(bytes.fromhex("6060b017 00000404") + bytes(12))
        assert self._answers.read(4) == bytes.fromhex("00000404")
        hello = {"user_agent": "reader/1", "scheme": "basic", "principal": login.username}
        self._socket.sendall(_message(_HELLO, hello | {"credentials": login.password}))
        self._records()

    def lists(self, ids):
        """The ids on these people's lists. Each query is an auto-commit transaction of its own."""
        pull = _message(_PULL, {"n": 100})
        self._socket.sendall(b"".join(_message(_RUN, LIST_QUERY, {"id": id}, {}) + pull for id in ids))
        for _ in ids:
            self._records()
            yield self._records()

    def _records(self):
        """The first field of each, which is a text of up to 15 bytes."""
        found = []
        while True:
            message = b""
            while (size := int.from_bytes(self._read(2))) or not message:
                message += self._read(size)
            if message[1] == _SUCCESS:
                return found
            if message[1] != _RECORD or message[3] >> 4 != 8:
                raise Failed(repr(message))
            found.append(message[4 : 4 + message[3] % 16].decode())

    def _read(self, size):
        if len(data := self._answers.read(size)) < size:
            raise Failed("The server closed the connection.")
        return data


def _message(kind, *fields):
    body = bytes([0xB0 + len(fields), kind]) + b"".join(map(_packed, fields))
    return len(body).to_bytes(2) + body + bytes(2)


def _packed(value):
    if isinstance(value, dict):
        return bytes([0xA0 + len(value)]) + b"".join(_packed(part) for pair in value.items() for part in pair)
    if isinstance(value, str):
        return b"\xd1" + len(text := value.encode()).to_bytes(2) + text
    return bytes([value])
