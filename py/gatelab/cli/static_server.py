"""Serves a built site on this computer. `build.py serve` loads this file too, so it needs only the standard library."""

import argparse
import contextlib
import functools
import os
import webbrowser
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

USUAL_PORT = 8417  # browsers keep a student's work per port, so it should be the same one each time
# Python would ask Windows' registry, where other programs leave wrong types, and a browser then refuses the file.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}


class Server(ThreadingHTTPServer):
    # On Windows, reusing an address means sharing the port with whatever listens there.
    allow_reuse_address = os.name != "nt"
    allow_reuse_port = False


class QuietHandler(SimpleHTTPRequestHandler):
    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return TYPES.get(Path(path).suffix, "application/octet-stream")

    def log_message(self, format: str, *args: object) -> None:
        pass


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help=f"default: {USUAL_PORT}, or any free port if that is taken")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")


def serve(folder: Path, options: argparse.Namespace) -> None:
    handler = functools.partial(QuietHandler, directory=str(folder))
    try:
        server = Server(("127.0.0.1", USUAL_PORT if options.port is None else options.port), handler)
    except (OSError, OverflowError) as error:
        if options.port is not None:
            raise SystemExit(f"Cannot use port {options.port}: {error}") from None
        server = Server(("127.0.0.1", 0), handler)
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"Gate Lab: {address}  (Ctrl+C stops it)", flush=True)
    if not options.no_open:
        webbrowser.open(address)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
