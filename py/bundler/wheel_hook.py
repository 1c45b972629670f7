"""Hatchling's hook: a wheel carries the same core site that `build.py` makes, for `gatelab serve`."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, str(Path(self.root) / "py"))
        from bundler.outputs import build_site
        from bundler.tools import BuildError

        self.scratch = tempfile.TemporaryDirectory()
        site = Path(self.scratch.name) / "site"
        try:
            build_site(site)
        except BuildError as error:
            raise SystemExit(f"Gate Lab's wheel holds its web site, which could not be built. {error}") from None
        build_data["force_include"][str(site)] = "gatelab/site"
