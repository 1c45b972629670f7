"""The tiny SCORM package: a launcher that frames the hosted site, for an LMS with a low upload limit."""

from html import escape
from urllib.parse import urlsplit

from gatelab import scorm
from gatelab.errors import Refusal
from gatelab.labs import exposed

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
  <button onclick="document.querySelector('iframe').src += ''">다시 시도 · <span lang="en">Try again</span></button>
</p>
<iframe title="{title}" data-site="{site}" data-lessons="{lessons}" allow="clipboard-write; fullscreen"></iframe>
<script src="launcher.js"></script>
</html>
"""


def _is_web_address(text: str) -> bool:
    try:
        address = urlsplit(text)
    except ValueError:
        return False
    return address.scheme in ("http", "https") and bool(address.hostname)


@exposed
def tiny(site: str, lessons: list[str], title: str, script: str) -> list[int]:
    """The zip's bytes. `site` is the address to open first, and `lessons` are the routes that count."""
    if not _is_web_address(site):
        raise Refusal("scorm.address")
    if not lessons:
        raise Refusal("scorm.no_lessons")
    page = LAUNCHER.format(title=escape(scorm.clean_title(title)), site=escape(site), lessons=escape(",".join(lessons)))
    return list(scorm.package({"index.html": page.encode(), "launcher.js": script.encode()}, title))
