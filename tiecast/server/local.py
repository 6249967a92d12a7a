"""Starts, finds and stops the Neo4j process of one home."""

import contextlib
import os
import secrets
import subprocess
import time
from pathlib import Path

import msgspec
import psutil
from filelock import FileLock

from tiecast.core.errors import TiecastError
from tiecast.core.progress import log
from tiecast.core.settings import Connection, ServerSettings, cache_folder
from tiecast.server import config, jars
from tiecast.server.java import find_java

START_SECONDS = 600  # recovery after a crash can take minutes
STOP_SECONDS = 120
_MAIN_CLASS = "org.neo4j.server.CommunityEntryPoint"


class _State(msgspec.Struct):
    port: int | None = None
    pid: int | None = None


class LocalServer:
    def __init__(self, home: Path, settings: ServerSettings) -> None:
        self.folder = home / "neo4j"
        self._settings = settings
        self._state_file = self.folder / "server.json"
        self._password_file = self.folder / "password"
        self._console = self.folder / "console.log"
        self._home_option = f"--home-dir={self.folder}"

    def start(self) -> bool:
        """Returns once the server answers; True if this call started it. It outlives this process."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(self.folder / "start.lock"):
            running = self.process()
            try:
                self._wait_for(running or self._launch())
            except TiecastError:
                if not self._console.exists() or "already in use" not in self._console.read_text(errors="replace"):
                    raise
                self._wait_for(self._launch())  # another home, starting at the same moment, took the port
        return running is None

    def stop(self) -> bool:
        """False if it was not running."""
        if not self.folder.exists():
            return False
        with FileLock(self.folder / "start.lock"):
            if (process := self.process()) is None:
                return False
            deadline = time.monotonic() + STOP_SECONDS
            with contextlib.suppress(psutil.NoSuchProcess):
                process.terminate()
                while _alive(process):
                    if time.monotonic() > deadline:
                        process.kill()
                    time.sleep(0.05)
        return True

    def connection(self) -> Connection:
        return Connection(f"bolt://{config.HOST}:{self._state().port}", "neo4j", self._password_file.read_text())

    def process(self) -> psutil.Process | None:
        """A remembered process id counts only while that process still serves this home."""
        if (pid := self._state().pid) is not None:
            with contextlib.suppress(psutil.Error):
                if self._home_option in (process := psutil.Process(pid)).cmdline():
                    return process
        return None

    def _state(self) -> _State:
        return (
            msgspec.json.decode(self._state_file.read_bytes(), type=_State) if self._state_file.exists() else _State()
        )

    def _launch(self) -> psutil.Process:
        classes = jars.fetch(cache_folder(), jars.pinned(), self._settings.maven_mirror)
        java = [find_java(), *config.java_options(self._settings), "-cp", f"{classes}{os.sep}*"]
        log.info("Starting Neo4j")
        conf = self.folder / "conf"
        conf.mkdir(exist_ok=True)
        if not self._password_file.exists():
            self._set_password(java)
        remembered = self._state().port
        port = config.choose_port(self._settings, remembered)
        if remembered not in (None, port):
            log.warning("Neo4j moves from port %s to %s. Apps need the new address: tiecast db env", remembered, port)
        (conf / "neo4j.conf").write_text(config.neo4j_conf(self._settings, port))
        with self._console.open("wb") as console:
            process = psutil.Popen(
                [*java, _MAIN_CLASS, self._home_option, f"--config-dir={conf}", "--console-mode"],
                stdin=subprocess.DEVNULL,
                stdout=console,
                stderr=console,
                cwd=self.folder,
                start_new_session=True,
            )
        draft = self._state_file.with_suffix(".new")
        draft.write_bytes(msgspec.json.encode(_State(port, process.pid)))
        draft.replace(self._state_file)
        return process

    def _set_password(self, java: list[str]) -> None:
        if (self.folder / "data/databases/system").exists():
            raise TiecastError(f"{self._password_file} is missing, and the database cannot be opened without it.")
        draft = self._password_file.with_suffix(".new")
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_hex(20))
        # "@file" keeps the password out of the process list.
        command = [*java, "org.neo4j.cli.AdminTool", "dbms", "set-initial-password", f"@{draft}"]
        environment = os.environ | {"NEO4J_HOME": str(self.folder), "NEO4J_CONF": str(self.folder / "conf")}
        done = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        if done.returncode:
            raise TiecastError(f"Neo4j's admin tool failed:\n{done.stderr[-2000:]}")
        draft.replace(self._password_file)

    def _wait_for(self, process: psutil.Process) -> None:
        deadline = time.monotonic() + START_SECONDS
        while "INFO  Started." not in (said := self._console.read_text(errors="replace")):
            if not _alive(process) or time.monotonic() > deadline:
                causes = [line for line in said.splitlines() if " ERROR " in line or line.startswith("Caused by")]
                cause = causes[-1] if causes else said[-500:]
                raise TiecastError(f"Neo4j did not start: {cause}\nIts log is {self._console}")
            time.sleep(0.05)


def _alive(process: psutil.Process) -> bool:
    try:
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    except psutil.NoSuchProcess:
        return False
