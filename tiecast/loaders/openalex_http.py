"""Requests to OpenAlex's API: the key, the retries, and what a refusal means."""

import re
from contextlib import AbstractContextManager
from typing import Any, Self, TypeVar

import msgspec
import requests
from requests.adapters import HTTPAdapter
from urllib3 import BaseHTTPResponse, Retry

from tiecast.core.errors import TiecastError, UsageError
from tiecast.core.progress import log
from tiecast.core.text import tidy

T = TypeVar("T")
GET_A_KEY = "Get a free key at https://openalex.org/settings/api-key and put it in OPENALEX_API_KEY."
BACKOFF_SECONDS = 1.0
_RETRIES = 5
_TIMEOUT_SECONDS = (10, 60)
_LONGEST_WAIT_SECONDS = 600
"""A new account is made to wait up to five minutes at a time. A longer wait is for the next day's budget."""
_NEEDS_PLAN = re.compile(rb"plan upgrade", re.I)


class Refusal(TiecastError):
    def __init__(self, message: str, status: int = 0, needs_plan: bool = False) -> None:
        super().__init__(message)
        self.status, self.needs_plan = status, needs_plan


class _Final(Exception):
    """The body of a 429 that is not worth another try."""


class _Retry(Retry):
    """The service answers 429 for too many requests, but also for a spent budget and for a filter of a paid plan."""

    def increment(self, *arguments: Any, **named: Any) -> Self:
        response: BaseHTTPResponse | None = named.get("response")
        if response is not None and response.status == 429:
            body, wait = response.read(decode_content=True), self.get_retry_after(response) or 0
            if not self.total or wait > _LONGEST_WAIT_SECONDS or b"daily_budget" in body or _NEEDS_PLAN.search(body):
                raise _Final(body)
            if wait >= 10:
                log.info("Waiting %d seconds, as OpenAlex asks.", wait)
        return super().increment(*arguments, **named)


class Client(AbstractContextManager["Client"]):
    """The key travels in a header, so it is in no URL or log, and requests drops it on a redirect to another host."""

    def __init__(self, url: str, api_key: str | None) -> None:
        self._url, self._key = url.rstrip("/"), (api_key or "").strip()
        if not re.fullmatch("[!-~]*", self._key):
            raise UsageError("The OpenAlex key has spaces or other characters that no key has. Copy it again.")
        self.has_key = bool(self._key)
        retry = _Retry(
            _RETRIES,
            backoff_factor=BACKOFF_SECONDS,
            status_forcelist=[429, 500, 502, 503, 504],
            raise_on_status=False,
            retry_after_max=_LONGEST_WAIT_SECONDS + 1,
        )
        self._session = requests.Session()
        self._session.headers["User-Agent"] = "tiecast"
        self._session.auth = self._sign
        for scheme in ("http://", "https://"):
            self._session.mount(scheme, HTTPAdapter(max_retries=retry))

    def __exit__(self, *error: object) -> None:
        self._session.close()

    def get(self, path: str, shape: type[T], **parameters: Any) -> T:
        try:
            status, body = self._answer(f"{self._url}/{path}", parameters)
        except _Final as final:
            status, body = 429, final.args[0]
        except requests.RequestException as error:
            cause: BaseException = error
            while inner := cause.__cause__ or cause.__context__:
                cause = inner
            raise TiecastError(self._safe(f"OpenAlex cannot be reached at {self._url}: {cause}")) from None
        if status != 200:
            raise self._refusal(status, body) from None
        try:
            return msgspec.json.decode(body, type=shape)
        except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
            raise TiecastError(self._safe(f"The answer from {self._url} is not OpenAlex's JSON: {error}")) from None

    def _answer(self, url: str, parameters: dict[str, Any], retries: int = _RETRIES) -> tuple[int, bytes]:
        with self._session.get(url, params=parameters, timeout=_TIMEOUT_SECONDS, stream=True) as response:
            try:
                return response.status_code, response.content
            except requests.RequestException:  # the library's retries end where the body starts
                if not retries:
                    raise
        return self._answer(url, parameters, retries - 1)

    def _sign(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        if self.has_key:
            request.headers["Authorization"] = f"Bearer {self._key}"
        return request

    def _refusal(self, status: int, body: bytes) -> Refusal:
        try:
            fields = msgspec.json.decode(body, type=dict)
            said = self._safe(": ".join(str(fields[name]) for name in ("error", "message") if fields.get(name)))
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            said = ""
        if status == 429:
            advice = "Try again later; the daily budget renews at midnight UTC."
        elif status in (401, 403):
            advice = "Check the key in OPENALEX_API_KEY." if self.has_key else ""
        else:
            advice = "Try again later." if status >= 500 else ""
        offer = GET_A_KEY if status in (401, 403, 429) and not self.has_key else ""
        answer = f"{status} ({said[:300].rstrip('.')})" if said else status
        needs_plan = status == 403 or bool(_NEEDS_PLAN.search(body))
        return Refusal(tidy(f"OpenAlex answered {answer}. {advice} {offer}"), status, needs_plan)

    def _safe(self, text: str) -> str:
        return tidy(text).replace(self._key, "[key]") if self.has_key else tidy(text)
