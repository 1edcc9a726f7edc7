"""Prepares a typed Python module for Cython, line for line. Without this it would run as well, but slowly.

- Constants are spelt out, as Cython would look each up while it runs. A constant is a name in capitals that is given a
  whole number at the top of a module, or is imported from a module of the emulator that does so.
- A local that is given a truth value is told to be C's, as Cython would make it a Python object.
- The import of `blocks` goes, as the module's .pxd brings those routines.
- A method that the .pxd declares `cdef inline` moves there, as only then can other modules' code take it in.

This runs while the package is built, so it reads the source and imports nothing of the package.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

_PACKAGE = "knockbridge.emulator."
_FOLDER = Path(__file__).parents[2]
_ARITHMETIC = (ast.Constant, ast.BinOp, ast.UnaryOp, ast.Name, ast.operator, ast.unaryop, ast.Load, ast.Tuple)


def constants_of(module: Path) -> dict[str, int]:
    known: dict[str, int] = {}
    for statement in ast.parse(module.read_text(encoding="utf-8")).body:
        if isinstance(statement, ast.ImportFrom):
            known |= _imported(statement)
        elif isinstance(statement, ast.Assign) and _is_arithmetic(statement.value, known):
            exec(ast.unparse(statement), {}, known)
    return {name: value for name, value in known.items() if name.isupper() and type(value) is int}


def for_cython(module: Path) -> tuple[str, str]:
    """The module's source, and its .pxd."""
    source = module.read_text(encoding="utf-8")
    tree, encoded = ast.parse(source), source.encode().splitlines(keepends=True)
    for line, start, end, text in sorted(_edits(tree, constants_of(module)), reverse=True):
        encoded[line - 1] = encoded[line - 1][:start] + text.encode() + encoded[line - 1][end:]
    lines = [line.decode() for line in encoded]
    declarations = _with_inline_bodies(module.with_suffix(".pxd").read_text(encoding="utf-8"), tree, lines)
    return "import cython; " + "".join(lines), "cimport cython\n" + declarations


def _with_inline_bodies(declarations: str, tree: ast.Module, lines: list[str]) -> str:
    """Leaves blank `lines` where they stood."""
    methods = {
        (each.name, method.name): method
        for each in tree.body
        if isinstance(each, ast.ClassDef)
        for method in each.body
        if isinstance(method, ast.FunctionDef)
    }
    result, owner = [], ""
    for declaration in declarations.splitlines():
        if found := re.match(r"cdef class (\w+)", declaration):
            owner = found[1]
        if found := re.match(r" +cdef inline .*?(\w+)\(self", declaration):
            method = methods[owner, found[1]]
            declaration += ":\n" + "".join(lines[method.body[0].lineno - 1 : method.end_lineno])
            for line in range(method.lineno - 1, method.end_lineno or 0):
                lines[line] = "\n"
        result.append(declaration + "\n")
    return "".join(result)


def _edits(tree: ast.Module, constants: dict[str, int]) -> Iterator[tuple[int, int, int, str]]:
    """Each is a line, the columns from and to, and the text to put there."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in constants and isinstance(node.ctx, ast.Load):
            yield node.lineno, node.col_offset, node.col_offset + len(node.id), _literal(constants[node.id])
        elif isinstance(node, ast.ImportFrom) and node.module == f"{_PACKAGE}blocks":
            yield node.lineno, 0, node.end_col_offset or 0, ""
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name) and _is_truth(node.value):
            value, end = node.value, node.value.end_col_offset or 0
            yield value.lineno, value.col_offset, value.col_offset, "cython.cast(cython.bint, "
            yield value.end_lineno or 0, end, end, ")"


def _is_truth(expression: ast.expr) -> bool:
    if isinstance(expression, ast.BoolOp):
        return _is_truth(expression.values[-1])
    is_negation = isinstance(expression, ast.UnaryOp) and isinstance(expression.op, ast.Not)
    return is_negation or isinstance(expression, ast.Compare)


def _literal(value: int) -> str:
    # Cython would make a Python object of a large number.
    return f"cython.cast(cython.longlong, {value})" if abs(value) >= 1 << 31 else f"({value})"


def _imported(statement: ast.ImportFrom) -> dict[str, int]:
    names = [alias.name for alias in statement.names if alias.name.isupper()]
    if not names or not statement.module or not statement.module.startswith(_PACKAGE):
        return {}
    theirs = constants_of(_FOLDER.joinpath(*statement.module.removeprefix(_PACKAGE).split(".")).with_suffix(".py"))
    return {name: theirs[name] for name in names if name in theirs}


def _is_arithmetic(expression: ast.expr, known: dict[str, int]) -> bool:
    nodes = list(ast.walk(expression))
    has_only_known_names = all(node.id in known for node in nodes if isinstance(node, ast.Name))
    return has_only_known_names and all(isinstance(node, _ARITHMETIC) for node in nodes)
