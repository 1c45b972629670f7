"""What a teacher hands out: a link with its QR code and snippet."""

import base64
import json
import re
import zlib
from html import escape
from typing import TypedDict
from urllib.parse import urlsplit

from gatelab.course.bridge import exposed
from gatelab.course.notebook.assignment import Assignment
from gatelab.errors import Refusal

WEB_ADDRESS = re.compile(r"https?://[\w.-]+(:\d{1,5})?([/?][^\x00-\x1f\\]*)?", re.IGNORECASE)
WITHOUT_SCHEME = re.compile(r"[\w-]+(\.[\w-]+)+(?<!\.html)(:\d+)?(/|$)")
OUR_QUERY = ("lessons", "assignment", "lms")
LONGEST_PACKED = 6000  # web servers refuse an address of more than about 8,000 characters
LIMITS = {"data_megabytes": (0, 10)}
LONGEST_SCANNABLE = 700  # a denser code does not scan from a projector


class QrCode(TypedDict):
    size: int
    path: str  # of an SVG, one unit a module


class Handout(TypedDict):
    link: str
    snippet: str
    qr: QrCode | None
    only_here: bool  # the address works on this computer alone


def site_address(typed: str) -> str:
    """The site's address as a teacher may paste it: without its scheme, or with a lesson still on its end."""
    address = typed.strip().partition("#")[0]
    if WITHOUT_SCHEME.match(address):
        address = f"https://{address}"
    if not WEB_ADDRESS.fullmatch(address):
        raise Refusal("teacher.address")
    parts = urlsplit(address.replace(" ", "%20"))
    path = parts.path if parts.path.endswith(("/", ".html", ".htm")) else f"{parts.path}/"
    return parts._replace(path=path).geturl()


def link_to(address: str, fragment: str) -> str:
    """The host's own query stays. Ours does not, since a pasted link may be of another assignment."""
    site = urlsplit(site_address(address))
    search, hash_mark, route = fragment.partition("#")
    kept = [pair for pair in site.query.split("&") if pair.partition("=")[0] not in OUR_QUERY]
    query = "&".join(filter(None, [*kept, search.removeprefix("?")]))
    return site._replace(query=query).geturl() + hash_mark + route


def _qr_code(link: str) -> QrCode:
    import segno

    rows = [list(row) for row in segno.make_qr(link, error="l").matrix_iter(border=4)]
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, module in enumerate(row) if module)
    return {"size": len(rows), "path": "".join(dark)}


@exposed
def handout(address: str, fragment: str, title: str) -> Handout:
    """`fragment` follows the site's address: `#/lstm`, or `?lessons=lstm#/lstm` for an assignment."""
    link = link_to(address, fragment)
    frame = f'src="{escape(link)}" title="{escape(title)}" width="100%" height="760" style="border:0" allowfullscreen'
    return {
        "link": link,
        "snippet": f"<iframe {frame}></iframe>",
        "qr": _qr_code(link) if len(link.encode()) <= LONGEST_SCANNABLE else None,
        "only_here": urlsplit(link).hostname in ("localhost", "127.0.0.1"),
    }


@exposed
def packed(assignment: Assignment) -> str:
    """An assignment as a link carries it: its id, a dot, and deflated JSON in base64url."""
    text = json.dumps(assignment, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    payload = base64.urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")
    if len(payload) > LONGEST_PACKED:
        raise Refusal("teacher.too_long")
    return f"{assignment['id']}.{payload}"


@exposed
def data_file(content: bytes) -> str:
    """The teacher's data file in base64, once it is known to be one that the labs can open."""
    from gatelab.tables.files import DataFile  # here, since a link needs no table reader

    DataFile(content)
    return base64.b64encode(content).decode()
