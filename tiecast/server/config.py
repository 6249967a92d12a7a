"""The local server's configuration: its port, its memory and `neo4j.conf`."""

import socket

import psutil

from tiecast.core.errors import TiecastError
from tiecast.core.settings import ServerSettings

HOST = "127.0.0.1"
USUAL_PORT = 7687
STORE = {"db.tx_log.preallocate": "false", "db.relationship_grouping_threshold": "1"}
"""Also for the importer. Edges are grouped by type from the start: regrouping a node fails the queries that read it."""


def choose_port(settings: ServerSettings, remembered: int | None) -> int:
    for port in [settings.port] if settings.port else [remembered or USUAL_PORT, 0]:
        try:
            with socket.create_server((HOST, port)) as probe:
                return int(probe.getsockname()[1])
        except OSError:
            continue
    raise TiecastError(f"Port {settings.port}, which tiecast.toml names, is not free.")


def java_options(settings: ServerSettings) -> list[str]:
    opens = [f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in ("java.nio", "java.io", "sun.nio.ch")]
    heap = settings.heap_mb or _share_of_memory(1 / 6, 512, 2560)
    memory = [f"-Xmx{heap}m", "-XX:+UseParallelGC", "-XX:NewRatio=1", "-XX:MetaspaceSize=256m"]  # fewer collections
    compiler = ["-XX:MaxInlineLevel=9", "-XX:InlineSmallCode=1000", "-XX:FreqInlineSize=150"]  # it warms up sooner
    return [*memory, *compiler, "-XX:+ExitOnOutOfMemoryError", "-Dfile.encoding=UTF-8", *opens]


def neo4j_conf(settings: ServerSettings, port: int) -> str:
    values = {
        "server.default_listen_address": HOST,
        "server.bolt.listen_address": f"{HOST}:{port}",
        "server.bolt.advertised_address": f"{HOST}:{port}",
        "server.http.enabled": "false",
        "server.bolt.telemetry.enabled": "false",
        "dbms.usage_report.enabled": "false",
        "client.allow_telemetry": "false",
        "server.directories.import": "import",  # LOAD CSV may read no other file
        "server.memory.pagecache.size": f"{settings.page_cache_mb or _share_of_memory(1 / 8, 128, 1536)}m",
        "db.tx_log.rotation.retention_policy": "keep_none",
        # A full disk leaves a torn, uncommitted end on the log, with which the database would never start again.
        "internal.dbms.tx_log.fail_on_corrupted_log_files": "false",
        "internal.dbms.bolt.netty_server_shutdown_quiet_period": "0",
    }
    return "# Tiecast writes this file at every start; change tiecast.toml instead.\n" + conf_lines(STORE | values)


def conf_lines(values: dict[str, str]) -> str:
    return "".join(f"{name}={value}\n" for name, value in values.items())


def _share_of_memory(share: float, least: int, most: int) -> int:
    return max(least, min(most, int(psutil.virtual_memory().total * share) >> 20))
