"""Notices when a call needs a file that the page has not fetched yet. The page then fetches it and calls again."""

from collections.abc import Iterable, Mapping


class PartNeeded(BaseException):
    """Not an Exception: `except ImportError` in a library would go on without the module, and might answer wrongly."""

    def __init__(self, name: str) -> None:
        self.name = name


class LaterFiles:
    """The last finder of `sys.meta_path`, so it is asked only for a module that is not here."""

    def __init__(self, parts: Mapping[str, Iterable[str]]) -> None:
        """`parts` lists each part's modules by name, and its other files by path."""
        self.part_of = {name: part for part, names in parts.items() for name in names}

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in self.part_of:
            raise PartNeeded(name)
