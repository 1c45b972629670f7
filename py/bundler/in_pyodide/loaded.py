"""Tells which files Python has loaded so far. It imports nothing that would count."""

import sys


def loaded_files() -> list[str]:
    names = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    return sorted({name for name in names if isinstance(name, str)})
