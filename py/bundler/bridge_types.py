"""Writes the TypeScript types of the page's calls from the labs' annotations, so that `tsc` checks both ends."""

import importlib
import inspect
import json
import pkgutil
import types
import typing
from collections import abc
from typing import Any, Literal, get_args, get_origin, get_type_hints

from bundler.paths import GENERATED
from gatelab import course
from gatelab.course.bridge import CALLS

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", bytes: "Uint8Array", type(None): "null"}


class Declarations:
    def __init__(self) -> None:
        self.names: dict[type, str] = {}
        self.interfaces: list[str] = []

    def of(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if hint is None or hint in PLAIN:
            return PLAIN.get(hint, "null")
        if hint is Any or hint is object:
            return "unknown"
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (typing.Union, types.UnionType):
            return " | ".join(map(self.of, arguments))
        if origin in (list, abc.Sequence) or (origin is tuple and arguments[-1] is ...):
            return f"Array<{self.of(arguments[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.of, arguments))}]"
        if origin in (dict, abc.Mapping):
            return f"Record<{self.of(arguments[0])}, {self.of(arguments[1])}>"
        if typing.is_typeddict(hint):
            return self.names.get(hint) or self.declare(hint)
        raise TypeError(f"{hint} is not plain data, so it cannot cross to the page")

    def fields(self, hints: dict[str, Any], optional: abc.Container[str]) -> str:
        listed = (f"{name}{'?' if name in optional else ''}: {self.of(hint)}" for name, hint in hints.items())
        return f"{{ {'; '.join(listed)} }}"

    def declare(self, record: Any) -> str:
        name: str = record.__name__
        if name in self.names.values():
            raise TypeError(f"{record.__module__}.{name}: another lab already sends a type of this name")
        self.names[record] = name
        self.interfaces.append(f"export type {name} = {self.fields(get_type_hints(record), record.__optional_keys__)};")
        return name

    def call(self, function: abc.Callable[..., object]) -> str:
        hints = get_type_hints(function)
        result = hints.pop("return")
        optional = [name for name, p in inspect.signature(function).parameters.items() if p.default is not p.empty]
        progress = "never"
        if get_origin(result) is abc.Generator:
            progress, result = self.of(get_args(result)[0]), get_args(result)[2]
        return f"{{ args: {self.fields(hints, optional)}; progress: {progress}; result: {self.of(result)} }}"


def main() -> None:
    for module in pkgutil.walk_packages(course.__path__, "gatelab.course."):
        importlib.import_module(module.name)
    declared = Declarations()
    calls = [f'  "{name}": {declared.call(function)};' for name, function in sorted(CALLS.items())]
    lines = [*declared.interfaces, "export type Calls = {", *calls, "};", ""]
    (GENERATED / "labs.ts").write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
