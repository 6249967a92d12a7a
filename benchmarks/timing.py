"""Runs a Tiecast command as a user would, and measures it."""

import contextlib
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import psutil


def timed(*command: object, home: Path | None = None) -> dict[str, float]:
    """Seconds, and the peak of the memory that the command and the home's Java processes held together."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("NEO4J_")}
    done, peaks = threading.Event(), {"python_gib": 0.0, "together_gib": 0.0}

    def watch() -> None:
        while not done.wait(0.5):
            with contextlib.suppress(psutil.Error):
                java = [one for one in psutil.process_iter(["name"]) if one.info["name"] == "java"]
                own = psutil.Process(process.pid).memory_info().rss / 2**30
                both = own + sum(one.memory_info().rss for one in java if str(home) in " ".join(one.cmdline())) / 2**30
                peaks.update(python_gib=max(peaks["python_gib"], own), together_gib=max(peaks["together_gib"], both))

    began = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, command)], env=environment, stdout=sys.stderr)
    threading.Thread(target=watch, daemon=True).start()
    status, seconds = process.wait(), time.perf_counter() - began
    done.set()
    if status:
        sys.exit(f"{' '.join(map(str, command))} failed")
    return {name: round(value, 2) for name, value in ({"seconds": seconds} | peaks).items() if value}


def tiecast(home: Path, *words: object) -> dict[str, float]:
    return timed("-m", "tiecast", "--home", home, *words, home=home)


@contextlib.contextmanager
def serving(kept: Path | None = None) -> Iterator[Path]:
    """A home whose server is up: a new one, unless it is to be `kept`."""
    with tempfile.TemporaryDirectory() as folder:
        home = (kept or Path(folder)).resolve()
        try:
            tiecast(home, "db", "start")
            yield home
        finally:
            tiecast(home, "db", "stop")
