"""Write down what Python loads to install and import the optional wheels. Arguments: the JSON file, then the wheels."""

import asyncio
import importlib
import json
import sys
from pathlib import Path

from bundler.in_pyodide.loaded import loaded_files


async def main(report: Path, *wheels: Path) -> None:
    for wheel in wheels:
        await importlib.import_module("micropip").install(f"emfs:{wheel}", deps=False)
        importlib.import_module(wheel.name.split("-")[0])
    report.write_text(json.dumps(loaded_files()), encoding="utf-8")


asyncio.ensure_future(main(*map(Path, sys.argv[1:])))  # noqa: RUF006 - the runner awaits a script's last value
