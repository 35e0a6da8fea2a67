"""`crib`: a whole method on one page."""

from rich.text import Text

from client.terminal.drawing import ACCENT, draw_step
from client.terminal.language import sentences, t, worded
from client.terminal.options import CodedMethodOption, LanguageOption
from client.terminal.output import make_console
from trick.deck import STANDARD
from trick.learning.example import telling_hand
from trick.methods import METHODS


def crib(method: CodedMethodOption = METHODS[0], language: LanguageOption = None) -> None:
    """Print the crib sheet of a method. It gives the secret away.

    \b
    Example:
      fifthcard crib --method twist > crib.txt
    """
    console = make_console()
    console.print(Text(t("page.crib.title", name=method.name), ACCENT))
    codes = (
        t("terminal.crib.codes") * (method.deck is STANDARD),
        t("terminal.crib.faceDown") * method.face_down,
    )
    console.print(sentences(worded(method.summary), *codes))
    for heading, step in method.crib().items():
        console.print(Text(f"\n{worded(heading)}", ACCENT))
        console.print(draw_step(step))
    row = method.encode(telling_hand(method, method))
    console.print(Text(f"\n{t('page.method.example')}", ACCENT))
    option = f"--explain --method {method.name}"
    console.print(t("terminal.crib.example", row=row.faces, hidden=row.hidden, option=option))
