"""The files in what was given: one, several, or a zip of them such as phyphox exports. A long log comes in pieces."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from gatelab.errors import Refusal
from gatelab.tables.cells import MARGIN_ROWS, MAX_LOG_MEGABYTES, MAX_MEGABYTES, check_rows, tidy
from gatelab.tables.files import check_file_size, unzipped

Files = Sequence[tuple[str, bytes]]

MAX_FILES = 500
PIECE = 4_000_000  # bytes
DIGEST_BLOCKS, DIGEST_BLOCK = 50, 40_000
BUNDLE = re.compile(rb"gatelab-files\n((?:\d{1,9} [^\n]*\n)+)\n")  # how the page keeps several files as one
WORKBOOK_PARTS = {"[Content_Types].xml", "xl/workbook.xml", "mimetype"}
NO_DATA = re.compile(r"(^|/)(\.|__MACOSX/|meta/|readme|thumbs\.db|desktop\.ini)|/$", re.IGNORECASE)
EXTENSIONS = re.compile(r"(\.(csv|tsv|txt|log|dat|json|xlsx?|ods|zip|gz))+$", re.IGNORECASE)
NUMBERING = re.compile(r"([\s_.#()\[\]\d-]|복사본|copy)+$", re.IGNORECASE)


def files_in(data: bytes | Files) -> Files:
    files: list[tuple[str, bytes]] = []
    size = 0
    waiting = [(name, content, 0) for name, content in ([("", data)] if isinstance(data, bytes) else data)][::-1]
    while waiting:
        name, content, depth = waiting.pop()
        check_file_size(len(content), MAX_LOG_MEGABYTES)
        if depth < 2 and (members := _unbundled(content) or _members(content, size)):
            inner = [(name if len(members) == 1 and name else path, own, depth + 1) for path, own in members]
            waiting += inner[::-1]
            continue
        files.append((tidy(name), content := unzipped(content, MAX_LOG_MEGABYTES)))
        check_file_size(size := size + len(content), MAX_LOG_MEGABYTES)
    if not 1 <= len(files) <= MAX_FILES:
        raise Refusal("classify.file_count", most=MAX_FILES)
    return files


def _unbundled(content: bytes) -> Files:
    """A bundle has a line with each file's size and name, an empty line, and then their bytes."""
    if (listing := BUNDLE.match(content)) is None:
        return []
    stream = io.BytesIO(content)
    stream.seek(listing.end())
    entries = re.findall(r"(\d+) (.*)", listing[1].decode(errors="replace"))
    files = [(name, stream.read(int(size))) for size, name in entries]
    return [(name, own) for name, own in files if not NO_DATA.search(name)] or files


def _members(content: bytes, size_so_far: int) -> Files:
    """The data files of a zip that is no workbook. Of a phyphox export with several sensors, the accelerometer's."""
    if not content.startswith(b"PK\x03\x04"):
        return []
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        if WORKBOOK_PARTS & set(archive.namelist()):
            return []
        entries = [entry for entry in archive.infolist() if not NO_DATA.search(entry.filename)]
        if "meta/device.csv" in archive.namelist():
            entries = sorted(entries, key=lambda entry: "accel" not in entry.filename.lower())[:1]
        check_file_size(size_so_far + sum(entry.file_size for entry in entries), MAX_LOG_MEGABYTES)
        return [(_name_of(entry), archive.read(entry)) for entry in entries[: MAX_FILES + 1]]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, NotImplementedError, UnicodeError):
        raise Refusal("classify.damaged_zip") from None


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Korean Windows writes names in CP949, and does not say so."""
    return entry.filename if entry.flag_bits & 0x800 else entry.filename.encode("cp437").decode("cp949", "replace")


def class_names(paths: Sequence[str]) -> list[str]:
    """`walk 2.csv` is a recording of `walk`. Files in several folders take their folders' names."""
    folders = [PurePosixPath(path).parent.name for path in paths]
    stems = [EXTENSIONS.sub("", PurePosixPath(path).name) for path in paths]
    names = folders if all(folders) and len(set(folders)) > 1 else stems
    bare = [NUMBERING.sub("", name) or name for name in names]
    return bare if len(set(bare)) > 1 or len(paths) == 1 else names


def digest_of(content: bytes) -> bytes:
    """Blocks of lines from all over a long text of numbers, to guess from. Any other file is its own digest."""
    head = content[:DIGEST_BLOCK]
    plain = b"\n" in head and b"\0" not in head and not head.lstrip().startswith((b"PK", b"<", b"[", b"{"))
    if len(content) <= 2 * PIECE or not plain or 3 * len(re.findall(rb"\d", head)) < len(head.replace(b" ", b"")):
        return content
    check_rows(content.count(b"\n") - content.count(b"\n\n") - content.count(b"\n\r\n") - MARGIN_ROWS)
    starts = range(0, len(content), len(content) // DIGEST_BLOCKS)
    blocks = (content[start : start + DIGEST_BLOCK] for start in starts)
    return b"".join(
        block[number and block.find(b"\n") + 1 : block.rfind(b"\n") + 1] for number, block in enumerate(blocks)
    )


def check_whole(content: bytes) -> None:
    """A file that must be read at once has a lower limit than a log."""
    if len(content) > MAX_MEGABYTES * 2**20:
        raise Refusal("classify.too_large", limit=MAX_MEGABYTES, log_limit=MAX_LOG_MEGABYTES)


def pieces_of(content: bytes) -> Iterator[bytes]:
    """Whole lines: first a short top with the names, then the rest."""
    start = content.rfind(b"\n", 0, DIGEST_BLOCK) + 1
    yield content[:start]
    while start < len(content):
        end = content.find(b"\n", start + PIECE) + 1 or len(content)
        yield content[start:end]
        start = end
