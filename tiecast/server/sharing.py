"""An archive of Neo4j's classes, already parsed and verified, from which Java starts and warms up sooner.

`classes.txt.xz` names them. It joins what `-XX:DumpLoadedClassList` wrote during an import, a load and a run,
without generated classes and the lines of over 4,000 characters, which Java cannot read back.
"""

import lzma
import os
import subprocess
from importlib.resources import files
from pathlib import Path

from filelock import FileLock

from tiecast.core.progress import log
from tiecast.core.records import digest


def class_options(java: str, jars: Path) -> list[str]:
    """The class path and the archive, which is made once for each Java. Java ignores one that it cannot use."""
    path, names = ["-cp", f"{jars}{os.sep}*"], files(__package__).joinpath("classes.txt.xz").read_bytes()
    versions = [(str(one), one.stat().st_mtime_ns) for one in (Path(java).resolve(), jars)]
    archive = jars.with_name(f"classes-{digest(versions, len(names))[:12]}.jsa")
    with FileLock(archive.with_suffix(".lock")):
        if not archive.exists():
            log.info("Preparing Neo4j, once")
            listed, draft = archive.with_suffix(".txt"), archive.with_suffix(f".{os.getpid()}.part")
            listed.write_bytes(lzma.decompress(names))
            dump = ["-Xshare:dump", f"-XX:SharedClassListFile={listed}", f"-XX:SharedArchiveFile={draft}", "-Xmx1g"]
            if subprocess.run([java, *dump, *path], stdin=subprocess.DEVNULL, capture_output=True).returncode:
                draft.unlink(missing_ok=True)
                draft.touch()  # so that it is not tried at every start
            draft.replace(archive)
            listed.unlink()
    return [f"-XX:SharedArchiveFile={archive}", *path] if archive.stat().st_size else path
