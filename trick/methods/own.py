"""The performers' own code, which nobody else knows. Any row of the hand is valid."""

from collections.abc import Iterator, Mapping

from trick.deck import STANDARD
from trick.method import Faces, Hand, Method, Option, Row
from trick.methods.classic.convention import checked_values
from trick.words import Text
from trick.working import Step, Working

_USUAL = {"hand": "5", "down": "no"}
_CHOICES = {"hand": ("3", "4", "5", "6"), "down": ("no", "yes")}


class Own(Method):
    """Whatever needs a code raises `MethodError`."""

    summary = Text("teaching.own.summary")
    deck = STANDARD
    has_code = False

    def __init__(self, values: Mapping[str, str]) -> None:
        self._values = values
        self.name = ",".join(
            ["own", *(f"{key}={values[key]}" for key in _USUAL if values[key] != _USUAL[key])]
        )
        self.hand_size = int(values["hand"])
        self.face_down = values["down"] == "yes"

    def options(self) -> tuple[Option, ...]:
        return tuple(
            Option(key, Text(f"teaching.own.option.{key}"), choices, self._values[key])
            for key, choices in _CHOICES.items()
        )

    def with_options(self, values: Mapping[str, str]) -> "Own":
        changed = {**self._values, **checked_values(values, self.options())}
        return OWN if changed == _USUAL else Own(changed)

    def why_wrong(self, row: Row, *, hidden: str | None = None) -> None:
        return None

    def assistant_working(self, row: Row) -> Working:
        raise self._no_code()

    def magician_working(self, faces: Faces) -> Working:
        raise self._no_code()

    def crib(self) -> dict[Text, Step]:
        raise self._no_code()

    def _rows(self, hand: Hand) -> Iterator[Row]:
        raise self._no_code()

    def _decode(self, faces: Faces) -> str:
        raise self._no_code()

    def _fault(self, row: Row) -> Text:
        raise self._no_code()


OWN = Own(_USUAL)
