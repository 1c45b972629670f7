"""The commands of `build.py`."""

import argparse
import runpy
import sys

from bundler import checks, outputs
from bundler.paths import DIST, LIBRARY
from bundler.tools import BuildError

SERVER = runpy.run_path(str(LIBRARY / "cli" / "static_server.py"))  # by path, since the library needs NumPy


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python3 build.py", description="Gate Lab's one entry point.")
    parser.add_argument("--with-downloads", action="store_true", help="offer the other two outputs from dist/site/")
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("build", help="write dist/ (the default)")
    SERVER["add_options"](commands.add_parser("serve", help="build, then open the site"))
    commands.add_parser("test", help="run the tests, or those that pytest's arguments name")
    commands.add_parser("test-wide", help="run the wide matrices and long runs that `test` leaves out")
    commands.add_parser("test-pyodide", help="run unit tests inside Pyodide only; takes pytest's arguments")
    commands.add_parser("bench", help="run every benchmark, or those named, and write dist/bench.json")
    commands.add_parser("lint", help="run the linters and type checkers").add_argument("--fix", action="store_true")
    return parser


def main() -> int:
    parser = _parser()
    options, rest = parser.parse_known_args()
    try:
        match options.command:
            case "test":
                checks.test(rest)
            case "test-wide":
                checks.test(rest, wide=True)
            case "test-pyodide":
                checks.test_in_pyodide(rest)
            case "bench":
                checks.bench(rest)
            case _ if rest:
                parser.error(f"unrecognized arguments: {' '.join(rest)}")
            case "serve":
                outputs.build()
                SERVER["serve"](DIST / "site", options)
            case "lint":
                checks.lint(options.fix)
            case _:
                outputs.build(options.with_downloads)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
