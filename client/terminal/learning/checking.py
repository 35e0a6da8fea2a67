"""The sound check at the terminal."""

from rich.console import Console
from rich.text import Text

from client.terminal.drawing import ACCENT, draw_cards
from client.terminal.language import captioned, t, worded
from client.terminal.learning.asking import Asker, Stopped
from client.terminal.output import fail
from trick.learning.convention_search import Call
from trick.learning.sound_check import Finding, sound_check
from trick.method import Method


def check_sound(method: Method, console: Console) -> Finding:
    """Ask for calls until there is a finding, and print it. Raises `MethodError` before the first row."""
    calls: list[Call] = []
    outcome, asker = sound_check(method, calls), Asker(console)
    console.print(Text(captioned("page.learn.parts.sound-check", method.name), ACCENT))
    console.print(t("page.soundCheck.how"))
    while not isinstance(outcome, Finding):
        console.print("\n" + t("page.soundCheck.ask", row=len(calls) + 1))
        console.print(draw_cards(outcome))
        try:
            calls.append(Call(outcome, asker.ask(method.deck.card)))
        except Stopped:
            fail(t("terminal.practice.stopped"))
        outcome = sound_check(method, calls)
    console.print(Text(f"\n{worded(outcome.text)}", ACCENT))
    for note in outcome.notes:
        console.print(f"  {worded(note)}")
    if theirs := outcome.method if outcome.verdict == "different" else outcome.offer:
        key = "terminal.practice.own" if outcome.offer else "terminal.practice.switch"
        console.print(t(key, option=f"--method {theirs}"), soft_wrap=True)
    return outcome
