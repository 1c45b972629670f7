"""Write down the files that Python loads to start and to answer the core labs."""

import importlib
import json
import sys

from gatelab.labs import dispatch

for lab in dispatch.CORE_LABS:
    importlib.import_module(f"gatelab.labs.{lab}").rehearse()

loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
files = sorted(name for name in loaded if isinstance(name, str))
with open(sys.argv[1], "w", encoding="utf-8") as output:  # noqa: PTH123 - pathlib would count as loaded
    json.dump({"labs": dispatch.CORE_LABS, "files": files}, output)
