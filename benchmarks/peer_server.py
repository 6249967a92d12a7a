"""A throwaway Neo4j with the open edition of Graph Data Science as a plug-in. Maven must be installed."""

import logging
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import neo4j

from tiecast.core.settings import ServerSettings, cache_folder
from tiecast.server import config, jars
from tiecast.server.java import find_java

GDS_VERSION = "2.13.9"
GDS_MODULES = ("opengds-extension", "open-model-catalog", "open-write-services", "proc", "proc-sysinfo")


def _gds_jars() -> Path:
    folder = cache_folder() / f"gds-{GDS_VERSION}"
    if not folder.exists():
        with tempfile.TemporaryDirectory() as work:
            needs = "".join(
                f"<dependency><groupId>org.neo4j.gds</groupId><artifactId>{module}</artifactId>"
                f"<version>{GDS_VERSION}</version></dependency>"
                for module in GDS_MODULES
            )
            Path(work, "pom.xml").write_text(
                "<project><modelVersion>4.0.0</modelVersion><groupId>tiecast</groupId><artifactId>peers</artifactId>"
                f"<version>0</version><dependencies>{needs}</dependencies></project>"
            )
            subprocess.run(["mvn", "--quiet", "dependency:copy-dependencies"], cwd=work, check=True)
            shutil.move(Path(work, "target/dependency"), folder)
    return folder


@contextmanager
def started() -> Iterator[neo4j.Driver]:
    """It is configured as Tiecast's own server is, but with the larger heap that Graph Data Science needs."""
    settings, pins = ServerSettings(heap_mb=8192), jars.pinned()
    own = {coordinate.split(":")[1] for coordinate in pins}
    added = [
        jar for jar in _gds_jars().iterdir() if GDS_VERSION in jar.name or re.split(r"-\d", jar.name)[0] not in own
    ]
    with tempfile.TemporaryDirectory() as folder:
        (plugins := Path(folder, "plugins")).mkdir()
        for jar in added:
            (plugins / jar.name).symlink_to(jar)
        port = config.choose_port(settings, None)
        open_to_gds = "dbms.security.auth_enabled=false\ndbms.security.procedures.unrestricted=gds.*\n"
        Path(folder, "neo4j.conf").write_text(config.neo4j_conf(settings, port) + open_to_gds)
        classes = os.pathsep.join(f"{place}/*" for place in (jars.fetch(cache_folder(), pins), plugins))
        java = [find_java(), *config.java_options(settings), "-cp", classes, "org.neo4j.server.CommunityEntryPoint"]
        with subprocess.Popen([*java, f"--home-dir={folder}", f"--config-dir={folder}"]) as process:
            try:
                uri = f"bolt://{config.HOST}:{port}"
                with neo4j.GraphDatabase.driver(uri, notifications_min_severity="OFF") as driver:
                    logging.getLogger("neo4j").setLevel(logging.ERROR)
                    driver.execute_query("RETURN 1")  # the driver retries until the server answers
                    yield driver
            finally:
                process.kill()
