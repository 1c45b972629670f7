"""Runs the named benchmarks, or all. Each module's `run(playwright)` gives its rows of bench.json."""

import importlib
import json
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from browser.support.lab import DIST

NAMES = sorted(file.stem for file in Path(__file__).parent.glob("*.py") if "\ndef run(" in file.read_text("utf-8"))
REPORT = DIST / "bench.json"

chosen = sys.argv[1:] or NAMES
if unknown := set(chosen) - set(NAMES):
    sys.exit(f"No benchmark is called {', '.join(unknown)}. There are: {', '.join(NAMES)}.")

results = json.loads(REPORT.read_text(encoding="utf-8")) if sys.argv[1:] and REPORT.exists() else {}
with sync_playwright() as playwright:
    for name in chosen:
        print(f"== {name}", flush=True)
        results[name] = importlib.import_module(f"benchmarks.{name}").run(playwright)
        for row in results[name]:
            print("  ".join(f"{key}={value}" for key, value in row.items()), flush=True)
        REPORT.write_text(json.dumps(results, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
print("Wrote dist/bench.json")
