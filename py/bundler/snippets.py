"""Cuts the code that lessons show out of the library, so that the two cannot drift apart."""

import ast
import re
import textwrap

from bundler.cache import files_in
from bundler.paths import LIBRARY, SITE
from bundler.tools import BuildError

REQUEST = re.compile(r"^::code (\S+ \S+)$", re.MULTILINE)
MOST_LINES = 25


def cut(request: str) -> str:
    """`cells/lstm.py LSTM.step` → the source of that method, without the type annotations that students never met."""
    file, name = request.split()
    source = (LIBRARY / file).read_text(encoding="utf-8")
    node: ast.Module | ast.ClassDef | ast.FunctionDef = ast.parse(source)
    for part in name.split("."):
        inside = {child.name: child for child in node.body if isinstance(child, ast.ClassDef | ast.FunctionDef)}
        if part not in inside:
            raise BuildError(f"A lesson shows {name}, which {file} does not define.")
        node = inside[part]
    assert isinstance(node, ast.FunctionDef)
    for argument in ast.walk(node.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    whole = textwrap.dedent("\n".join(source.splitlines()[node.lineno - 1 : node.end_lineno]))
    body = re.sub(r"^( +\w+): [^=\n]+ =", r"\1 =", whole.split(":\n", 1)[1], flags=re.MULTILINE)
    if re.search(r"\byield\b", body) or body.count("\n") >= MOST_LINES:
        raise BuildError(f"A lesson shows {name}, but students cannot read a generator, or over {MOST_LINES} lines.")
    return f"def {node.name}({ast.unparse(node.args)}):\n{body}"


def requested() -> dict[str, str]:
    prose = "\n".join(path.read_text(encoding="utf-8") for path in files_in(SITE / "lessons") if path.suffix == ".md")
    return {request: cut(request) for request in REQUEST.findall(prose)}
