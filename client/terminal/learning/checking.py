"""The sound check at the terminal."""

from rich.console import Console
from rich.text import Text

from client.terminal.drawing import ACCENT, draw_cards
from client.terminal.learning.asking import Asker, Stopped
from client.terminal.output import fail
from trick.learning.convention_search import Call
from trick.learning.sound_check import Finding, sound_check
from trick.method import Method


def check_sound(method: Method, console: Console) -> Finding:
    """Ask for calls until there is a finding, and print it. Raises `MethodError` before the first row."""
    calls: list[Call] = []
    outcome, asker = sound_check(method, calls), Asker(console)
    console.print(Text(f"Sound check, {method.name}", ACCENT))
    console.print("Read about eight rows as you would on stage, with no crib. None is marked until the end.")
    while not isinstance(outcome, Finding):
        console.print(Text.assemble((f"\n{len(calls) + 1}. ", ACCENT), "Name the hidden card."))
        console.print(draw_cards(outcome))
        try:
            calls.append(Call(outcome, asker.ask(method.deck.card)))
        except Stopped:
            fail("The sound check stopped before it could tell. Run it again, to its end.")
        outcome = sound_check(method, calls)
    console.print(Text(f"\n{outcome.text}", ACCENT))
    for note in outcome.notes:
        console.print(f"  {note}")
    if outcome.verdict == "different":
        console.print(
            f"To switch to yours, give this to every command: --method {outcome.method}", soft_wrap=True
        )
    return outcome
