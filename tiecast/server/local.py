"""Starts, finds and stops the Neo4j process of one home."""

import contextlib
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
from tiecast.server import admin, config, jars, sharing
from tiecast.server.java import find_java
from tiecast.server.store import Store

START_SECONDS = 600  # recovery after a crash can take minutes
STOP_SECONDS = 120
_MAIN_CLASS = "org.neo4j.server.CommunityEntryPoint"


class _State(msgspec.Struct):
    port: int | None = None
    pid: int | None = None


class LocalServer:
    def __init__(self, home: Path, settings: ServerSettings) -> None:
        self.folder = home / "neo4j"
        self.store = Store(self.folder)
        self._settings = settings
        self._state_file = self.folder / "server.json"
        self._password_file = self.folder / "password"
        self._console = self.folder / "console.log"
        self._home_option = f"--home-dir={self.folder}"

    def start(self) -> bool:
        """Returns once the server answers; True if this call started it. It outlives this process."""
        with self._locked():
            self.store.sweep()
            return self._start()

    def stop(self) -> bool:
        """False if it was not running."""
        if not self.folder.exists():
            return False
        with self._locked():
            return self._stop()

    def is_blank(self) -> bool:
        """Whether nobody has ever written to the database."""
        with self._locked():
            return self.store.is_blank()

    def import_tables(self, draft: Path, nodes: admin.Tables, edges: admin.Tables) -> None:
        log.info("Importing")
        admin.import_tables(self._java(), draft, nodes, edges)

    def replace_blank(self, draft: Path) -> bool:
        """Puts an imported database in place, unless anyone has written to this one. A running server restarts."""
        with self._locked():
            if not self.store.is_blank():
                return False
            was_running = self._stop()
            if blank := self.store.is_blank():  # only now can no write follow the test
                self.store.adopt(draft)
            if was_running:
                self._start()
        return blank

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

    def _locked(self) -> FileLock:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return FileLock(self.folder / "start.lock")

    def _start(self) -> bool:
        running, is_new = self.process(), not self.store.exists()
        try:
            self._wait_for(running or self._launch())
        except TiecastError:
            if not self._console.exists() or "already in use" not in self._console.read_text(errors="replace"):
                raise
            self._wait_for(self._launch())  # another home, starting at the same moment, took the port
        if is_new:
            self.store.note_blank()
        return running is None

    def _stop(self) -> bool:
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

    def _java(self) -> list[str]:
        classes = jars.fetch(cache_folder(), jars.pinned(), self._settings.maven_mirror)
        java = find_java()
        return [java, *config.java_options(self._settings), *sharing.class_options(java, classes)]

    def _launch(self) -> psutil.Process:
        java = self._java()
        self.store.finish_move()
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
        admin.set_password(java, self.folder, draft)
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
