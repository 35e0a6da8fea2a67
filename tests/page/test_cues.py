"""Every cue that the server gives in a show can be drawn, in every language, from the words that its viewer has."""

import msgspec
import pytest

from server.rules.show.acts import ACTS
from tests.page.node import evaluate
from tests.server.rules.table import Table

DRAW = """async (states) => {
    const { said } = await load("show/cue.js")
    const { MANIFEST } = await load("lib/manifest.js")
    const keysOf = ({ headline, detail, say, direction, ahead, button, others = [], guessed }) => [
        ...[headline, detail, say, direction, ahead, button?.label, ...others.map(({ label }) => label)],
        ...(guessed ? keysOf(guessed) : []),
    ].filter(Boolean)
    const drawn = {}
    for (const language of Object.keys(MANIFEST.words)) {
        const [guest, crew, demo] = await Promise.all(
            [["main"], ["main", "host"], ["main", "demo"]].map((sections) => reading(language, sections)))
        const sentences = states.flatMap((state) => {
            const { show, you } = state
            const prompted = show && you.crew
            const read = !prompted ? guest : show.solo && you.host ? demo : crew
            const visit = { state, welcome: {}, guess: state.settings.deck === "standard" ? "2C" : "2" }
            // The show for one never draws what comes next.
            const keys = keysOf(state.cue).filter((key) => read !== demo || key !== state.cue.ahead)
            return keys.map((key) => read(() => text(said(visit, key))))
        })
        drawn[language] = [...new Set(sentences)]
    }
    return drawn
}"""


def move(table):
    """The next move: a bot's, the host's button, or else that of whoever has the turn."""
    view = table.view("host")
    if send := view.cue.button and view.cue.button.send:
        here = {"round": view.round, "phase": view.phase, "step": view.show and view.show.step}
        fields = {key: here[key] if value is None else value for key, value in send.items()}
        table.do("host", fields.pop("type"), **fields)
    elif view.turn.command == "show":
        table.play_row()
    elif "guess" in view.can and not view.cue.button:
        table.do("host", "guess", card="2C")
        table.do("host", "proceed", phase="guessing")
    else:
        name = next(name for name in table.members if table.view(name).turn.yours)
        card = {"card": table.room.round.row.hidden} if view.turn.command == "call" else {}
        table.do(name, "call" if card else "deal", **card)
    table.run_bots()


def demo():
    table = Table()
    for name in ("magician", "assistant", "volunteer", "spectator"):
        table.do(name, "leave")
    for role in ("magician", "assistant"):
        table.do("host", "bot", role=role, on=True)
    table.do("host", "configure", programme="demo")
    return table


@pytest.mark.parametrize(
    ("set_up", "sample"),
    [
        (lambda: Table(programme=list(ACTS)), "That is our show"),
        (demo, "Make it harder"),
        (Table, "Next round"),
        (lambda: Table(hands_off=True), "Close the guessing"),
        (lambda: Table(house_picks=True, house_calls=True), "Deal the rest"),
    ],
    ids=["every act", "demo", "plain", "hands off", "the house"],
)
def test_no_cue_has_a_gap(set_up, sample):
    table, states = set_up(), []
    while True:
        states += [msgspec.to_builtins(table.view(name)) for name in table.members]
        view = table.view("host")
        if view.show.scene == "curtain" if view.show else view.round == 2:
            break
        move(table)
    drawn = evaluate(DRAW, states)
    assert len(drawn) == 8 and sample in drawn["en"]
    assert [
        line for lines in drawn.values() for line in lines if "[object" in line or "null" in line.split()
    ] == []
