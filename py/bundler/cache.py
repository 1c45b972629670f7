"""Build results, kept under a hash of what they were made from."""

import hashlib
import re
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from bundler.paths import CACHE

# What Python, editors, macOS (.DS_Store, ._name) and Windows leave in folders.
STRAY = re.compile(r"(^|/)(\.|__pycache__/|Thumbs\.db$|desktop\.ini$)")


def files_in(folder: Path) -> list[Path]:
    """Every source file below a folder, in the same order on every system."""
    found = (path for path in folder.rglob("*") if not STRAY.search(path.relative_to(folder).as_posix()))
    return sorted(filter(Path.is_file, found), key=Path.as_posix)


def digest(inputs: Iterable[Path | bytes]) -> str:
    total = hashlib.sha256()
    for item in inputs:
        content = item.name.encode() + item.read_bytes() if isinstance(item, Path) else item
        total.update(hashlib.sha256(content).digest())
    return total.hexdigest()[:12]


def cached(name: str, inputs: Iterable[Path | bytes], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills from these inputs. An interrupted step leaves nothing that looks finished."""
    folder = CACHE / f"{name}-{digest(inputs)}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=CACHE, prefix="draft-"))
        try:
            make(draft)
            if not folder.exists():  # another build may have got there first
                draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder
