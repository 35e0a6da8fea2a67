"""`uvx --from .` goes by `pyproject.toml` alone."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def test_a_change_to_any_file_that_is_run_or_served_makes_uv_build_again():
    packages = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    files = {path for package in packages for path in (ROOT / package).rglob("*") if path.is_file()}
    web = ROOT / "client" / "web"
    used = {
        path
        for path in files
        if path.suffix not in (".pyc", ".typed")
        and (web not in path.parents or web / "bundle" in path.parents)
    }
    watched = {path for key in PROJECT["tool"]["uv"]["cache-keys"] for path in ROOT.glob(key["file"])}
    assert {ROOT / "pyproject.toml", *used} - watched == set()


def test_every_dependency_has_a_lower_bound_and_allows_the_version_that_is_tested():
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").lower().replace("_", "-").split()
    pinned = dict(line.split("==") for line in lines)
    wanted = PROJECT["project"]["dependencies"] + PROJECT["project"]["optional-dependencies"]["redis"]
    for requirement in map(Requirement, wanted):
        assert any(bound.operator == ">=" for bound in requirement.specifier), requirement
        assert pinned[requirement.name] in requirement.specifier, requirement
