"""Where things are in the checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = ROOT / "py" / "gatelab"
BUNDLER = ROOT / "py" / "bundler"
REQUIREMENTS = ROOT / "requirements"
SITE = ROOT / "site"
NODE_MODULES = SITE / "node_modules"
GENERATED = SITE / "src" / "generated"
VENV = ROOT / ".venv"
CACHE = ROOT / ".build" / "cache"
DIST = ROOT / "dist"
