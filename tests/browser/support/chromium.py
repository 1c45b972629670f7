"""Finds the test browser: the one that GATELAB_CHROMIUM names, one on PATH, or Playwright's own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
OWN_BROWSERS = Path(__file__).resolve().parents[3] / ".build" / "browsers"

os.environ.setdefault("PLAYWRIGHT_BROWSERS_PATH", str(OWN_BROWSERS))


def _executable(names):
    if named := os.environ.get("GATELAB_CHROMIUM"):
        if found := shutil.which(named):
            return found
        raise RuntimeError(f"GATELAB_CHROMIUM names {named}, which is not a program.")
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False).returncode:
        raise RuntimeError("Chromium is missing and could not be downloaded. Install it, or set GATELAB_CHROMIUM.")
    return None


def launch(playwright):
    """The browser as a student has it, for timing."""
    return playwright.chromium.launch(executable_path=_executable(NAMES), args=["--disable-quic"])


def launch_lightly(playwright):
    """For tests, whose pages live for seconds: optimising the interpreter would cost each more than it saves."""
    return playwright.chromium.launch(
        executable_path=_executable(("chromium-headless-shell", *NAMES)),
        args=["--disable-quic", "--js-flags=--wasm-tiering-budget=2000000000"],
    )
