"""Turn every .py file below a folder into a .pyc file, with the interpreter that will load it."""

import py_compile
import sys
from pathlib import Path


def compile_folder(folder: Path, keep_docstrings: bool) -> None:
    for source in sorted(folder.rglob("*.py")):
        py_compile.compile(
            str(source),
            cfile=f"{source}c",
            dfile=f"/{source.relative_to(folder)}",
            doraise=True,
            optimize=0 if keep_docstrings else 2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()


if __name__ == "__main__":
    compile_folder(Path(sys.argv[1]), keep_docstrings=False)
