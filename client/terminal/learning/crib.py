"""`crib`: a whole method on one page."""

from rich.text import Text

from client.terminal.drawing import ACCENT, card_text, cards_text, draw_step
from client.terminal.options import MethodOption
from client.terminal.output import make_console
from trick.deck import STANDARD
from trick.learning.example import telling_hand
from trick.methods import METHODS


def crib(method: MethodOption = METHODS[0]) -> None:
    """Print the crib sheet of a method. It gives the secret away.

    \b
    Example:
      fifthcard crib --method twist > crib.txt
    """
    console = make_console()
    console.print(Text(f"Crib sheet: {method.name}", ACCENT))
    codes = (
        " KS is the king of spades." * (method.deck is STANDARD) + " XX lies face down." * method.face_down
    )
    console.print(method.summary + codes)
    for heading, step in method.crib().items():
        console.print(Text(f"\n{heading}", ACCENT))
        console.print(draw_step(step))
    row = method.encode(telling_hand(method, method))
    working = f". For a working, give encode or decode --explain --method {method.name}"
    console.print(Text("\nExample", ACCENT))
    console.print(Text.assemble(cards_text(row.faces), " gives ", card_text(row.hidden), working))
