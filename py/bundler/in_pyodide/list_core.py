"""Write down the files that Python loads to start and to answer the core labs, and then every lab's limits."""

import importlib
import json
import sys

from gatelab import course
from gatelab.course import bridge, dispatch

for lab in dispatch.CORE_LABS:
    dispatch.load_lab(lab).rehearse()

loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
files = sorted(name for name in loaded if isinstance(name, str))

import pkgutil  # noqa: E402 - it must not count as loaded

modules = (importlib.import_module(found.name) for found in pkgutil.walk_packages(course.__path__, "gatelab.course."))
limits = {
    bridge.lab_name(module.__name__): {name: {"min": least, "max": most} for name, (least, most) in ranges.items()}
    for module in modules
    if (ranges := getattr(module, "LIMITS", None))
}
with open(sys.argv[1], "w", encoding="utf-8") as output:  # noqa: PTH123 - pathlib would count as loaded
    json.dump({"labs": dispatch.CORE_LABS, "files": files, "limits": limits}, output)
