"""Does one piece of work in a process of its own, whose memory then goes back to the system.

The work travels on standard input, so no password shows in the list of processes. When that pipe closes, because
the parent is stopping or is dead, the child stops too.
"""

import contextlib
import logging
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import TypeVar, cast

from tiecast.core.errors import TiecastError

T = TypeVar("T")
STOP_SECONDS = 20


def apart(work: Callable[[], T]) -> T:
    """The result of `work`, or its `TiecastError` or `OSError`. The work and its result must be picklable."""
    with subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,
    ) as child:
        assert child.stdin and child.stdout
        try:
            pickle.dump(work, child.stdin)
            child.stdin.flush()
            answer = child.stdout.read()
            child.wait()
        except BaseException:
            with contextlib.suppress(subprocess.TimeoutExpired, BrokenPipeError):
                child.communicate(timeout=STOP_SECONDS)
            child.kill()
            raise
    if child.returncode:
        status = child.returncode
        raise TiecastError(f"Its process ended {f'on signal {-status}' if status < 0 else f'with status {status}'}.")
    if isinstance(result := pickle.loads(answer), Exception):
        raise result
    return cast(T, result)


def _interrupt(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a second one would cut the cleaning up short
    sys.exit(1)


def _follow_parent() -> None:
    os.read(0, 1)
    os.kill(os.getpid(), signal.SIGTERM)


def _main() -> None:
    signal.signal(signal.SIGTERM, _interrupt)
    logging.getLogger().addHandler(logging.NullHandler())
    (log := logging.getLogger("tiecast")).addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    with os.fdopen(os.dup(1), "wb") as answer:
        os.dup2(2, 1)
        work = pickle.load(sys.stdin.buffer)
        threading.Thread(target=_follow_parent, daemon=True).start()
        try:
            pickle.dump(work(), answer)
        except (TiecastError, OSError) as error:
            pickle.dump(error, answer)


if __name__ == "__main__":
    _main()
