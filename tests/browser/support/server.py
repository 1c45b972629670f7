"""A static host on this computer that can misbehave as school networks do."""

import gzip
import mimetypes
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".html": "text/html; charset=utf-8",
}


@dataclass
class Reply:
    body: bytes
    status: int = 200
    headers: dict = field(default_factory=dict)
    cut_after: int | None = None  # close the connection after this many bytes


@cache
def _gzipped(body):
    return gzip.compress(body, 6, mtime=0)


class Host:
    """Serves `folder` under a sub-path, and `pages` (path → HTML) at the root.

    `tamper(name, reply)` may change any reply, or block to delay it. `sent` lists (name, bytes) as they went out.
    The service worker is withheld unless `installable`, so that no other test pays for the offline copy.
    """

    def __init__(self, folder, prefix="/school/gate-lab/", compress=False, installable=False):
        self.installable = installable
        self.folder, self.prefix, self.compress = folder, prefix, compress
        self.pages, self.sent = {}, []
        self.tamper = lambda name, reply: None
        self.bits_per_second = None  # one link that all requests share
        self._link, self._link_free_at = threading.Lock(), 0.0
        host = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"

            def do_GET(self):
                with suppress(ConnectionError):
                    host._answer(self)

            def handle(self):
                with suppress(ConnectionError):
                    super().handle()

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server.server_port}"
        self.other_origin = f"http://localhost:{self.server.server_port}"
        self.url = self.origin + prefix

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()

    def _find(self, path):
        if path in self.pages:
            return Reply(self.pages[path].encode(), headers={"Content-Type": TYPES[".html"]})
        file = self.folder / (path.removeprefix(self.prefix) or "index.html")
        if not path.startswith(self.prefix) or not file.is_file() or (file.name == "sw.js" and not self.installable):
            return Reply(b"", 404)
        kind = TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
        return Reply(file.read_bytes(), headers={"Content-Type": kind})

    def _send(self, request, body):
        packet = 16_384 if self.bits_per_second else len(body) + 1
        for start in range(0, len(body), packet):
            data = body[start : start + packet]
            if self.bits_per_second:
                with self._link:
                    due = max(self._link_free_at, time.monotonic()) + 8 * len(data) / self.bits_per_second
                    self._link_free_at = due
                time.sleep(max(0, due - time.monotonic()))
            request.wfile.write(data)

    def _answer(self, request):
        path = unquote(urlsplit(request.path).path)
        name = path.rpartition("/")[2] or "index.html"
        reply = self._find(path)
        self.tamper(name, reply)
        if self.compress:
            reply.body = _gzipped(reply.body)
            reply.headers["Content-Encoding"] = "gzip"
        request.send_response(reply.status)
        for header, value in {**reply.headers, "Content-Length": len(reply.body)}.items():
            request.send_header(header, value)
        request.end_headers()
        self.sent.append((name, len(reply.body)))
        self._send(request, reply.body[: reply.cut_after])
        request.close_connection = reply.cut_after is not None
