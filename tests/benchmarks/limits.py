"""How soon `gatelab inspect` refuses a file past each limit, with 1 GB of memory, and how long a file at it takes."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gatelab.tables.cells import MAX_MEGABYTES, MAX_ROWS
from unit.tables.workbooks import ods, sheet, xlsx

CAPPED = (
    "import resource, runpy; resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30));"
    "runpy.run_module('gatelab.cli', run_name='__main__')"
)
FAR_XLSX = '<row r="900000"><c r="XFD900000"><v>1</v></c></row>'
FULL_ROW = (
    '<row r="{0}">' + "".join(f'<c r="{column}{{0}}"><v>1</v></c>' for column in "ABCDEFGHIJKLMNOPQRST") + "</row>"
)
FAR_ODS = (
    '<table:table-row table:number-rows-repeated="900000"><table:table-cell/></table:table-row><table:table-row>'
    '<table:table-cell table:number-columns-repeated="1000"/>'
    '<table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
)


def column(rows, end="\n"):
    return end.join(["y", *(str(row % 977) for row in range(rows))]).encode()


FILES = {
    "a byte too many": lambda: bytes(MAX_MEGABYTES * 2**20 + 1),
    "a row too many": lambda: column(MAX_ROWS + 1),
    "a row too many, bare carriage returns": lambda: column(MAX_ROWS + 1, "\r"),
    "ten million numbers on one line": lambda: b"12, " * 10_000_000,
    "ten million numbers in brackets": lambda: b"[" + b"12 " * 10_000_000 + b"]",
    "too many cells": lambda: (b"1," * 24 + b"2\n") * 900_000,
    "xlsx with a far cell": lambda: xlsx(s=sheet([["y"], [1]], FAR_XLSX)),
    "xlsx with too many cells": lambda: xlsx(s=sheet([], "".join(map(FULL_ROW.format, range(1, 160_000))))),
    "ods with a far cell": lambda: ods([("2024-01-01", 5)], FAR_ODS),
    "a tenth of the most rows": lambda: column(MAX_ROWS // 10),
    "the most rows": lambda: column(MAX_ROWS),
    "a tenth of the most rows, bare carriage returns": lambda: column(MAX_ROWS // 10, "\r"),
    "the most rows, bare carriage returns": lambda: column(MAX_ROWS, "\r"),
}


def run(playwright):
    if sys.platform != "linux":  # where the cap holds
        return []
    results = []
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "data"
        for name, content in FILES.items():
            path.write_bytes(content())
            start = time.perf_counter()
            command = [sys.executable, "-c", CAPPED, "inspect", str(path), "--json"]
            status = subprocess.run(command, env=environment, capture_output=True, check=False).returncode
            outcome = {0: "read", 2: "refused"}.get(status, "crashed")
            results.append({"file": name, "outcome": outcome, "seconds": round(time.perf_counter() - start, 2)})
    return results
