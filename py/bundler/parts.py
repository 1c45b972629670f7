"""Wraps what the page loads late as classic scripts, the one kind of file that every host and `file://` will serve."""

import base64
import json
import re
from dataclasses import dataclass
from pathlib import Path

from bundler import runtime
from bundler.cache import cached, digest
from bundler.tools import run_in_pyodide

# Small enough for a smooth progress bar and for parts to arrive in order, large enough to keep the requests few.
PIECE_BYTES = 300_000
SMALLEST, QUICK = 22, 17  # Zstandard levels
# Parts that change together are compressed in one cached step. Only the last changes with every edit.
BATCHES = {
    ("wasm",): SMALLEST,
    ("python", "numpy"): SMALLEST,
    ("labs", "micropip", "rest"): SMALLEST,
    runtime.OPTIONAL_WHEELS: SMALLEST,
    ("gatelab", "course"): QUICK,
}


@dataclass(frozen=True)
class Asset:
    name: str  # holds a hash of the content, so no cache can serve a stale one
    content: bytes


def asset(stem: str, suffix: str, content: bytes) -> Asset:
    return Asset(f"{stem}.{digest([content])}.{suffix}", content)


def script(stem: str, source: bytes) -> Asset:
    """A script that can also stand inside a script element, which these two would end early or hide the end of."""
    return asset(stem, "js", re.sub(rb"<(?=/script|!--)", rb"\\x3c", source, flags=re.IGNORECASE))


def data_part(name: str, value: object) -> Asset:
    return script(name, f"gatelabPart({json.dumps(value, ensure_ascii=False)});\n".encode())


def script_part(name: str, source: bytes) -> Asset:
    """A bundle that the page runs when it needs it."""
    return script(name, b"gatelabPart(function(){%s\nreturn exported});\n" % source)


def worker_part(source: bytes) -> Asset:
    """The worker: it hands its source to the page for a blob, or runs if it was started from its URL."""
    # Pyodide refuses a worker in which importScripts works, and only such a classic worker starts from file://.
    worker = b"function(){self.importScripts=undefined;%s\n}" % source
    return script("worker", b"(self.document?gatelabPart:function(run){run()})(%s);\n" % worker)


def _pack(files: dict[str, bytes]) -> bytes:
    """Files as one blob: a line of JSON with each path and size, then their bytes in that order."""
    index = json.dumps([[place, len(content)] for place, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def _compressed(contents: dict[str, bytes], level: int) -> Path:
    def make(folder: Path) -> None:
        if level == SMALLEST:
            print(f"Compressing {', '.join(contents)}", flush=True)
        for name, content in contents.items():
            (folder / name).write_bytes(content)
        run_in_pyodide(
            "compress the runtime", "compress.py", folder, str(level), runtime=runtime.compiled_dependencies()
        )

    recipe: list[Path | bytes] = [
        runtime.SCRIPTS / "compress.py",
        runtime.PYODIDE / "package.json",
        f"{level} {[*contents]}".encode(),
    ]
    return cached("compressed", [*recipe, *contents.values()], make)


def _pieces(name: str, content: bytes) -> list[Asset]:
    slices = (content[start : start + PIECE_BYTES] for start in range(0, len(content), PIECE_BYTES))
    return [data_part(f"{name}-{index:02}", base64.b64encode(piece).decode()) for index, piece in enumerate(slices)]


def binary_parts(packs: dict[str, dict[str, bytes]]) -> dict[str, list[Asset]]:
    """The interpreter and each pack as one Zstandard frame, whose checksum finds damage, cut into pieces of base64."""
    contents = {"wasm": (runtime.PYODIDE / "pyodide.asm.wasm").read_bytes()}
    contents |= {name: _pack(files) for name, files in packs.items()}
    folders: dict[str, Path] = {}
    for names, level in BATCHES.items():
        folders |= dict.fromkeys(names, _compressed({name: contents[name] for name in names}, level))
    return {name: _pieces(name, (folders[name] / name).read_bytes()) for name in contents}
