"""The acts, a file each, and the programmes that have names."""

from importlib import import_module
from pkgutil import iter_modules

from server.rules.show.act import Act

ACTS: dict[str, Act] = {
    each.name: import_module(f"{__name__}.{each.name}").ACT for each in iter_modules(__path__)
}

PROGRAMMES: dict[str, tuple[str, ...]] = {
    "short": ("opener", "house", "telephone"),
    "party": ("opener", "house", "telephone", "crack", "secret", "duets", "finale"),
    "surprise": ("opener", "house", "apprentice"),
    "rematch": ("mystery", "duets", "mystery"),
    "workshop": ("opener", "opener", "invent", "crack", "secret", "duets"),
    "gala": ("opener", "house", "choice", "four", "telephone"),
    "class": ("opener", "opener", "crack", "secret", "finale", "finale"),
}

RECOMMENDED = {
    "pair": {"new": "party", "knowing": "rematch"},
    "host": {"new": "surprise", "knowing": "rematch"},
    "class": {"new": "workshop", "knowing": "rematch"},
}
"""By who performs, and by whether the guests know the secret."""

SOLO_PROGRAMMES: dict[str, tuple[str, ...]] = {
    "demo": ("opener", "choice", "crack", "secret", "finale"),
    "puzzle": ("mystery",),
}
"""Those that bots put on for one visitor."""
