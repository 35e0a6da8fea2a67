"""The page's folders are layers. Biome holds the rest: no two modules import each other."""

import re

from tests.web.sources import WEB, modules

LAYERS = [
    "lib",
    "i18n",
    "cards",
    "receipts",
    "net",
    "ui",
    "souvenir",
    "learn",
    "room",
    "phone",
    "perform",
    "why",
    "stage",
    "host",
    "entrance",
    "main.js",
]
ALONGSIDE = {"show": "room"}
"""Folders that are part of another's layer."""


def layer(path):
    folder = path.resolve().relative_to(WEB).parts[0]
    return LAYERS.index(ALONGSIDE.get(folder, folder))


def test_a_folder_imports_only_those_below_it():
    imports = [
        (module, module.parent / target)
        for module in modules()
        for target in re.findall(r'"(\.\.?/[\w./-]+\.js)"', module.read_text("utf-8"))
    ]
    assert len(imports) > 100
    assert [(module.name, target.name) for module, target in imports if layer(target) > layer(module)] == []
