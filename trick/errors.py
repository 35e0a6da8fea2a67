"""What the trick refuses. Each message names the cause and is safe to print. Ours are `Text`s, in `args[0]`."""


class CardError(ValueError):
    """Text is not a card, or cards do not make a hand or a row. `value` is the text at fault, if any."""

    def __init__(self, message: str, value: str | None = None) -> None:
        super().__init__(message)
        self.value = value


class MethodError(ValueError):
    """Text does not describe a method."""
