"""Wraps what the page loads late as classic scripts, the one kind of file that every host and `file://` will serve."""

import base64
import gzip
import json
from dataclasses import dataclass
from pathlib import Path

from bundler.cache import cached, digest

# Small enough for a smooth progress bar and a short parse, large enough to keep the requests few.
PIECE_BYTES = 1_500_000


@dataclass(frozen=True)
class Asset:
    name: str  # holds a hash of the content, so no cache can serve a stale one
    content: bytes


def asset(stem: str, suffix: str, content: bytes) -> Asset:
    return Asset(f"{stem}.{digest([content])}.{suffix}", content)


def script_part(name: str, source: bytes) -> Asset:
    """A bundle that the page runs when it needs it."""
    return asset(name, "js", b"gatelabPart(function(){%s\nreturn exported});\n" % source)


def worker_part(source: bytes) -> Asset:
    """The worker: it hands its source to the page for a blob, or runs if it was started from its URL."""
    # Pyodide refuses a worker in which importScripts works, and only such a classic worker starts from file://.
    worker = b"function(){self.importScripts=undefined;%s\n}" % source
    return asset("worker", "js", b"(self.document?gatelabPart:function(run){run()})(%s);\n" % worker)


def binary_part(name: str, content: bytes) -> list[Asset]:
    """Bytes in pieces. Each is a gzip file of its own, whose checksum finds damage."""

    def make(folder: Path) -> None:
        for index, start in enumerate(range(0, len(content), PIECE_BYTES)):
            packed = gzip.compress(content[start : start + PIECE_BYTES], mtime=0)
            piece = b'{offset:%d,total:%d,gzip:"%s"}' % (start, len(content), base64.b64encode(packed))
            (folder / f"{index:02}").write_bytes(b"gatelabPart(%s);\n" % piece)

    pieces = sorted(cached("part", [Path(__file__), content], make).iterdir())
    return [asset(f"{name}-{piece.name}", "js", piece.read_bytes()) for piece in pieces]


def pack(files: dict[str, Path]) -> bytes:
    """Files as one blob: a line of JSON with each path and size, then their bytes in that order."""
    contents = {place: file.read_bytes() for place, file in files.items()}
    index = json.dumps([[place, len(content)] for place, content in contents.items()])
    return b"".join([index.encode(), b"\n", *contents.values()])
