"""The catalogue as a terminal reads it, in English."""

from collections.abc import Sequence

from trick.words import Wording


class Typed(Wording):
    def template(self, key: str) -> str | None:
        """Where the page speaks of tapping or of phones, `terminal.typed` has other words."""
        return self.own(key.replace("page.", "terminal.typed.", 1)) or self.own(key)

    def own(self, key: str) -> str | None:
        return super().template(key)

    def begun(self, items: Sequence[str]) -> str:
        """The start of a list, which has no "and" before its last item."""
        return ", ".join(items)
