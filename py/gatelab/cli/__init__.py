"""The command line: a thin shell over the library.

Each subcommand is a module here. Its docstring is its help, `add_options(parser)` declares its options, and
`run(options)` does it, with the user's language in `options.lang`.
"""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from gatelab.cli.terminal import explain, user_language
from gatelab.errors import Refusal

SUBCOMMANDS = ("inspect", "forecast", "compare", "classify", "serve")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="gatelab", description="Gate Lab: recurrent networks on your own data.")
    subcommands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in SUBCOMMANDS:
        module = importlib.import_module(f"{__name__}.{name}")
        subcommand = subcommands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_options(subcommand)
        subcommand.add_argument("--lang", choices=("ko", "en"), default=user_language(), help="default: by your locale")
        subcommand.set_defaults(run=module.run)
    options = parser.parse_args(arguments)

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a terminal without Hangul must not stop the program
    try:
        options.run(options)
        sys.stdout.flush()
    except Refusal as refusal:
        print(explain(refusal, options.lang), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
