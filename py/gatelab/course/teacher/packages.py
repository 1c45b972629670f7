"""The SCORM packages that a teacher makes in the browser."""

from base64 import b64encode
from html import escape

from gatelab.course.bridge import exposed
from gatelab.course.teacher import scorm
from gatelab.course.teacher.lab import link_to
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
  <button type="button">다시 시도 · <span lang="en">Try again</span></button>
</p>
<iframe title="{title}" data-site="{site}" data-lessons="{lessons}" allow="clipboard-write; fullscreen"></iframe>
<script src="launcher.js"></script>
</html>
"""


def _zipped(files: dict[str, str], title: str) -> str:
    return b64encode(scorm.package({name: text.encode() for name, text in files.items()}, title)).decode()


@exposed
def tiny(address: str, fragment: str, lessons: list[str], title: str, script: str) -> str:
    """The zip, in base64, that frames the hosted site at `fragment`. `lessons` are the routes that count."""
    site = escape(link_to(address, fragment))
    if not lessons:
        raise Refusal("teacher.no_lessons")
    page = LAUNCHER.format(title=escape(scorm.clean_title(title)), site=site, lessons=escape(",".join(lessons)))
    return _zipped({"index.html": page, "launcher.js": script}, title)


@exposed
def full(files: dict[str, str], title: str) -> str:
    """The zip, in base64, that holds the site itself."""
    return _zipped(files, title)
