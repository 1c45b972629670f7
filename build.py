"""Build, serve, test or benchmark Gate Lab. Run `python3 build.py --help`."""

import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - this check is for the old versions
    sys.exit("Gate Lab needs Python 3.11 or newer: https://www.python.org/downloads/")

sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

from bundler.commands import main

sys.exit(main())
