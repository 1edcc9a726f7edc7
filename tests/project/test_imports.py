import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from support import ROOT

MAY_IMPORT = {
    "disk": {"disk"},
    "emulator": {"emulator", "disk"},
    "reference": {"reference"},
    "harness": {"harness", "disk", "emulator", "reference"},
}
TEST_ORACLES = {"d64", "pyspiel", "open_spiel", "support"}


def imported_names(path, for_types=True):
    tree = ast.parse(path.read_text(encoding="utf-8"))
    if not for_types:
        tree.body = [node for node in tree.body if not ast.unparse(node).startswith("if TYPE_CHECKING:")]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), module_name(path.with_name("__init__.py")))
            yield from (f"{module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_folder_imports_only_those_beneath_it(folder):
    names = {(path, name) for path in (ROOT / folder).rglob("*.py") for name in imported_names(path)}
    ours = {(path, name) for path, name in names if name.startswith("knockbridge.")}
    assert ours
    assert [(path, name) for path, name in ours if name.split(".")[1] not in MAY_IMPORT[folder]] == []
    assert [(path, name) for path, name in names if name.split(".")[0] in TEST_ORACLES] == []


def module_name(path):
    return ".".join(("knockbridge", *path.relative_to(ROOT).with_suffix("").parts)).removesuffix(".__init__")


def imports_by_module():
    """Those inside functions count too. Those for mypy count only in a package's front, which loads them late."""
    paths = {module_name(path): path for folder in MAY_IMPORT for path in (ROOT / folder).rglob("*.py")}

    def modules(path):
        names = imported_names(path, for_types=path.name == "__init__.py")
        return {name if name in paths else name.rpartition(".")[0] for name in names}

    return {module: modules(path) & paths.keys() for module, path in paths.items()}


def test_no_modules_import_each_other_in_a_circle():
    assert len(list(TopologicalSorter(imports_by_module()).static_order())) > 100


def test_a_chip_knows_no_machine():
    chips = {module: names for module, names in imports_by_module().items() if ".emulator.chips" in module}
    assert chips
    assert {name.split(".")[2] for names in chips.values() for name in names} <= {"chips", "timing", "blocks"}
