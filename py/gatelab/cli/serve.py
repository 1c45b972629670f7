"""Open the Gate Lab site in a browser, served from this computer."""

import argparse
from pathlib import Path

from gatelab.cli import static_server
from gatelab.errors import Refusal

LIBRARY = Path(__file__).resolve().parents[1]
# A wheel carries the site; a checkout has it once it is built.
PLACES = (LIBRARY / "site", LIBRARY.parents[1] / "dist" / "site")

add_options = static_server.add_options


def run(options: argparse.Namespace) -> None:
    site = next((place for place in PLACES if (place / "index.html").is_file()), None)
    if site is None:
        raise Refusal("serve.no_site")
    static_server.serve(site, options)
