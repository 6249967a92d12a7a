"""One `tiecast` command in a process of its own, forked from one that has done the imports."""

import contextlib
import json
import multiprocessing
import os
import resource
import threading
import time

from tiecast.cli import main
from tiecast.cypher.graph import Transaction

FORKS = multiprocessing.get_context("forkserver")
_IMPORTS = """tiecast.cli tiecast.scheduler.night tiecast.identity.people tiecast.identity.placing tiecast.server.local
    tiecast.loaders.formats sklearn.linear_model xgboost networkx Stemmer"""
FORKS.set_forkserver_preload(_IMPORTS.split())
PATIENCE_SECONDS = 900


class Job:
    """`steps` are the names of the statements that it has begun since it asked for the lease."""

    def __init__(self, home, words, log, environment=None, file_bytes=None):
        self.log, self.steps, self.usage = log, [], {}
        self._news, theirs = FORKS.Pipe(duplex=False)
        words = ["--home", *map(str, (home, *words))]
        self.process = FORKS.Process(target=_run, args=(words, log, environment or {}, file_bytes, theirs), daemon=True)
        self.process.start()
        theirs.close()

    def follow(self, until=lambda steps: False):
        """Returns when its steps satisfy `until`, or when it has ended."""
        with contextlib.suppress(EOFError):
            while not until(self.steps):
                if not self._news.poll(PATIENCE_SECONDS):
                    self.process.kill()
                    raise TimeoutError(f"The job hangs after {self.steps[-1:]}: {self.output}")
                self._hear()
        return self

    def is_working(self):
        """Whether it holds the lease, and has not begun to give it back."""
        with contextlib.suppress(EOFError):
            while self._news.poll():
                self._hear()
        return len(self.steps) > 1 and "lease/release" not in self.steps

    def wait(self):
        """Its exit status."""
        self.follow().process.join()
        return self.process.exitcode

    @property
    def output(self):
        return self.log.read_text()

    def _hear(self):
        if isinstance(news := json.loads(self._news.recv_bytes()), dict):
            self.usage = news
        elif self.steps or news == "lease/take":
            self.steps.append(news)


def _run(words, log, environment, file_bytes, news):
    def telling(tx, name, /, **values):
        if not threading.current_thread().daemon:  # as is the one that keeps the lease
            news.send_bytes(json.dumps(name).encode())
        return run(tx, name, **values)

    run, Transaction.run = Transaction.run, telling
    for name in [name for name in os.environ if name.startswith(("NEO4J_", "TIECAST_WEBHOOK"))]:
        del os.environ[name]
    os.environ.update(environment)
    with log.open("w") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    if file_bytes:
        resource.setrlimit(resource.RLIMIT_FSIZE, (file_bytes, file_bytes))
    try:
        main(words, "tiecast")
    finally:
        usage = {"cpu": time.process_time(), "peak": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss}
        news.send_bytes(json.dumps(usage).encode())
