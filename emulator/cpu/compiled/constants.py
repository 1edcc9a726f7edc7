"""Finds a module's named numbers, and spells them out for Cython, which would otherwise look each up while it runs.

A constant is a name in capitals that is given a whole number at the top of a module, or imported from a module of the
emulator that does so. This runs while the package is built, so it reads the source and imports nothing of the package.
"""

import ast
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


def with_constants_spelt_out(module: Path) -> str:
    """The module's source, line for line."""
    constants, source = constants_of(module), module.read_text(encoding="utf-8")
    lines = source.encode().splitlines(keepends=True)
    names = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name))
    uses = [name for name in names if name.id in constants and isinstance(name.ctx, ast.Load)]
    for use in sorted(uses, key=lambda use: -use.col_offset):
        line = lines[use.lineno - 1]
        lines[use.lineno - 1] = line[: use.col_offset] + _literal(constants[use.id]) + line[use.end_col_offset :]
    return "import cython; " + b"".join(lines).decode()


def _literal(value: int) -> bytes:
    # Cython would make a Python object of a large number.
    return (f"cython.cast(cython.longlong, {value})" if abs(value) >= 1 << 31 else f"({value})").encode()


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
