"""What a teacher hands out: a link with its QR code and snippet, and the tiny SCORM package that frames the site."""

import re
from html import escape
from typing import TypedDict
from urllib.parse import urlsplit

from gatelab.course.bridge import exposed
from gatelab.course.teacher import scorm
from gatelab.errors import Refusal

LAUNCHER = """\
<!doctype html>
<html lang="ko">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
  body {{ display: flex; flex-direction: column; height: 100vh; margin: 0; font: 1rem/1.6 sans-serif; }}
  iframe {{ flex: 1; border: 0; }}
  p {{ margin: 1rem; }}
</style>
<p id="trouble" role="alert" hidden>
  게이트 랩 사이트가 열리지 않습니다. 인터넷 연결이나 학교 차단 설정을 확인해 주세요.
  <span lang="en">The Gate Lab site does not open. Check the connection and the school's filter.</span>
  <a href="{site}" target="_blank" rel="noopener">{site}</a>
  <button onclick="location.reload()">다시 시도 · <span lang="en">Try again</span></button>
</p>
<iframe title="{title}" data-site="{site}" data-lessons="{lessons}" allow="clipboard-write; fullscreen"></iframe>
<script src="launcher.js"></script>
</html>
"""


WEB_ADDRESS = re.compile(r"https?://[\w.-]+(:\d{1,5})?([/?][^\x00-\x1f\\]*)?", re.IGNORECASE)
WITHOUT_SCHEME = re.compile(r"[\w-]+(\.[\w-]+)+(?<!\.html)(:\d+)?(/|$)")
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


def _qr_code(link: str) -> QrCode:
    import segno

    rows = [list(row) for row in segno.make_qr(link, error="l").matrix_iter(border=4)]
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, module in enumerate(row) if module)
    return {"size": len(rows), "path": "".join(dark)}


@exposed
def handout(address: str, fragment: str, title: str) -> Handout:
    link = site_address(address) + fragment
    frame = f'src="{escape(link)}" title="{escape(title)}" width="100%" height="760" style="border:0" allowfullscreen'
    return {
        "link": link,
        "snippet": f"<iframe {frame}></iframe>",
        "qr": _qr_code(link) if len(link.encode()) <= LONGEST_SCANNABLE else None,
        "only_here": urlsplit(link).hostname in ("localhost", "127.0.0.1"),
    }


@exposed
def tiny_package(address: str, fragment: str, lessons: list[str], title: str, script: str) -> list[int]:
    """The zip's bytes. It opens at `fragment`, and `lessons` are the routes that count."""
    site = escape(site_address(address) + fragment)
    if not lessons:
        raise Refusal("teacher.no_lessons")
    page = LAUNCHER.format(title=escape(scorm.clean_title(title)), site=site, lessons=escape(",".join(lessons)))
    return list(scorm.package({"index.html": page.encode(), "launcher.js": script.encode()}, title))
