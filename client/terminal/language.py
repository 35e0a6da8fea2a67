"""The language that this terminal speaks, and all that it says in it. English loads no other catalogue."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from client.terminal.typed import Typed
from protocol.codes import Refusal
from protocol.parts import Explanation, Notice
from trick.words import Text, languages

_NO_LOCALE = ("C", "POSIX")
_LANGUAGE_NAMES = 8  # Windows' MUI_LANGUAGE_NAME.


_chosen: Typed | None = None


def wording() -> Typed:
    """That of `speak`, or else of the first of the user's languages that there is a catalogue for."""
    global _chosen
    _chosen = _chosen or next(filter(_is_printable, filter(None, map(_find, wishes()))), Typed())
    return _chosen


def speak(tag: str) -> None:
    """Raises `ValueError` if there is no catalogue for the language."""
    global _chosen
    if not (found := _find(tag)):
        raise ValueError(t("terminal.noLanguage", tag=tag, choices=languages()))
    _chosen = found


def wishes() -> list[str]:
    """The user's languages, best first, as gettext reads them. With no locale set, they are the system's."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if locale.partition(".")[0] in _NO_LOCALE:
        return []
    named = [*os.environ.get("LANGUAGE", "").split(":"), *([locale] if locale else _of_the_system())]
    tags = [name.partition(".")[0].partition("@")[0].replace("_", "-") for name in named if name]
    # A plain `zh` after `zh-TW` is no wish for another script.
    return [tag for at, tag in enumerate(tags) if not any(each.startswith(f"{tag}-") for each in tags[:at])]


def _of_the_system() -> list[str]:
    if sys.platform == "win32":
        import ctypes

        names, count, size = ctypes.create_unicode_buffer(1024), ctypes.c_ulong(), ctypes.c_ulong(1024)
        ask = ctypes.windll.kernel32.GetUserPreferredUILanguages
        ask(_LANGUAGE_NAMES, ctypes.byref(count), names, ctypes.byref(size))
        return "".join(names).split("\0")
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError, KeyError, RuntimeError):
            saved = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return list(plistlib.loads(saved)["AppleLanguages"])
    return []


def _find(tag: str) -> Typed | None:
    if tag.lower().partition("-")[0] == "en":
        return Typed()
    from client.terminal.translation import nearest

    return nearest(tag)


def _is_printable(found: Typed) -> bool:
    """English is more use than the question marks that the console would make of another script."""
    name = found.render("page.entrance.tagline", {})
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return name.encode(encoding, "replace").decode(encoding) == name


def t(key: str, /, **values: Any) -> str:
    """The words for a key. One that cannot be worded does not stop the show, and is given as it is."""
    return _or(key, key, values)


def worded(said: Text | Explanation | Notice | BaseException | str) -> str:
    """What the library, the trick or the server said in English, by its key and values if it has them."""
    if isinstance(said, Explanation | Notice):
        return _or(said.text, said.key, said.values)
    if isinstance(said, Text | Refusal):
        return _or(str(said), said.key, said.values)
    if isinstance(said, BaseException) and said.args and isinstance(said.args[0], Text):
        return worded(said.args[0])
    return str(said)


def captioned(key: str, value: object) -> str:
    """As in `The hand: 3D 7S`."""
    return t("terminal.captioned", caption=t(key), value=value)


def sentences(*parts: str) -> str:
    """Those that are not empty, one after another."""
    return wording().spaced([part for part in parts if part])


def _or(english: str, key: str, values: dict[str, Any]) -> str:
    try:
        return wording().render(key, values)
    except (KeyError, TypeError, ValueError):
        return english
