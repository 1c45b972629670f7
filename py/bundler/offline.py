"""Adds what lets the hosted site install as an app: a web app manifest, icons and the service worker."""

import base64
import hashlib
import json
import struct
import zlib

ICON_SIZES = (192, 512)
PAPER, BELT, GATE = b"\xff\xff\xff", b"\x17\x66\xc9", b"\xd9\x59\x0f"


def _icon(size: int) -> bytes:
    """The mark of index.html as a PNG, the only kind that an iPad takes. The margin lets it be cut round."""

    def colour(x: float, y: float) -> bytes:
        if 11 <= x < 21 and (2 <= y < 13 or 19 <= y < 30):
            return GATE
        return BELT if 1 <= x < 31 and 12 <= y < 20 else PAPER

    def chunk(content: bytes) -> bytes:
        return struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))

    places = [pixel * 48 // size - 8 for pixel in range(size)]
    rows = {y: b"\0" + b"".join(colour(x, y) for x in places) for y in set(places)}
    header, pixels = struct.pack(">IIBBBBB", size, size, 8, 2, 0, 0, 0), b"".join(rows[y] for y in places)
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, [b"IHDR" + header, b"IDAT" + zlib.compress(pixels), b"IEND"]))


def _web_manifest() -> bytes:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size in ICON_SIZES
    ]
    app = {"name": "게이트 랩", "lang": "ko", "start_url": "./", "display": "standalone", "icons": icons}
    return json.dumps(app, ensure_ascii=False).encode()


def installable(site: dict[str, bytes], version: object, service_worker: bytes) -> dict[str, bytes]:
    files = site | {"app.webmanifest": _web_manifest()} | {f"icon-{size}.png": _icon(size) for size in ICON_SIZES}
    integrity = {
        name: f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}" for name, content in files.items()
    }
    deployment = json.dumps({"version": version, "files": integrity}, separators=(",", ":"))
    return files | {"sw.js": f"const deployment={deployment};\n".encode() + service_worker}
