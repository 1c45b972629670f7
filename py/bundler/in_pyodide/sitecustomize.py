"""Runs first in the browser's Python, and spares its start-up some work."""

import gc
import importlib
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

# Imported at start-up, but not used then, so they need not be in the core runtime.
PUT_OFF = {"numpy.linalg._umath_linalg", "base64", "locale", "pickle", "platform"}


class OnFirstUse(ModuleType):
    """Stands in for a module until something is asked of it."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__") and name != "__all__":
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(importlib.import_module(self.__name__), name)


class PutOff:
    """Answers the first import of such a module with a stand-in."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in PUT_OFF else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return OnFirstUse(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        PUT_OFF.remove(module.__name__)


sys.meta_path.insert(0, PutOff())
# Start-up makes many objects and no garbage. The dispatcher turns collection back on.
gc.disable()
