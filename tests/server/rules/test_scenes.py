"""Programmes, played through the rules alone."""

import random

import pytest

from protocol import Refusal
from server.rules.room import seating
from server.rules.show.acts import ACTS, PROGRAMMES
from tests.server.rules.table import Table, command
from trick import parse_method


def press(table, name="host", **fields):
    return table.code(name, "next", step=table.view(name).show.step, **fields)


def where(table):
    show = table.view("stage").show
    return show.acts[show.act], show.scene


def play_turn(table, name, chance=random.Random(0)):  # noqa: B008
    """Make the move that the view asks of this member, from that view alone."""
    view = table.view(name)
    method = parse_method(view.method or table.room.round.options.method)
    match view.turn.command:
        case "choose":
            cards = chance.sample(method.deck.cards, view.settings.hand_size)
            table.do(name, "choose", cards=cards, hidden=cards[0] if view.settings.volunteer_hides else None)
        case "give":
            assert table.code(name, "give", card=chance.choice(method.deck.cards)) in ("ok", "bad_cards")
        case "show":
            row = method.encode(view.hand, hidden=view.hidden)
            table.do(name, "show", cards=row.cards, down=row.down)
        case "call":
            table.do(name, "call", card=method.decode(view.row))
        case "guess":
            table.code(
                name, "guess", card=method.deck.cards[0] if name in table.guesses else method.decode(view.row)
            )
        case "reveal":
            table.do(name, "reveal")


def finish_round(table):
    while (view := table.view("host")).phase != "revealed":
        table.run_bots()
        asked = [name for name in table.online if (turn := table.view(name).turn) and turn.yours]
        for name in asked[: len(asked) if table.room.phase == "guessing" else 1]:
            play_turn(table, name)
        if view.turn.seat == "house":
            table.do("host", "proceed", phase="guessing")


def go_to(table, act, scene):
    while where(table) != (act, scene):
        if table.room.phase not in ("lobby", "revealed"):
            finish_round(table)
        assert press(table) == "ok"
    return table


def test_party_runs_through_its_scenes_and_tells_nothing_early():
    table, story = Table(programme="party"), []
    while True:
        show = table.view("spectator").show
        story.append((*where(table), len(show.evidence), len(show.clues), bool(show.crib)))
        assert show.step == len(story) - 1 and table.view("spectator").method is None
        if show.scene == "round":
            finish_round(table)
            assert table.room.round.receipt.correct
        if not show.next:
            break
        assert press(table) == "ok"
    quiet = [
        (act, scene, 0, 0, False) for act in ("opener", "house", "telephone") for scene in ("title", "round")
    ]
    crack = zip(["title", *["round", "scores", "clue"] * 3], [0, 0, 0, 1, 1, 1, 2, 2, 2], strict=False)
    assert story == [
        ("opener", "doors", 0, 0, False),
        *quiet,
        *(("crack", scene, 6, clues, False) for scene, clues in crack),
        *(("secret", scene, 6, 2, False) for scene in ["title", *["secret"] * 7]),
        *(("duets", scene, 6, 2, False) for scene in ("title", "duets", "scores")),
        *(("finale", scene, 6, 2, True) for scene in ("title", "round", "curtain")),
    ]
    assert [row.round for row in show.evidence] == [2, 3, 4, 5, 6, 7]
    assert press(table) == "not_allowed" and show.cue is None


def test_the_evidence_is_the_shows_own_rows_after_dealt_ones():
    table = go_to(Table(programme=["opener", "four", "secret"], method="twist"), "secret", "title")
    evidence = table.view("stage").show.evidence
    assert [row.round for row in evidence] == [None] * 5 + [1]
    assert all(parse_method("twist").decode(row.row) == row.hidden for row in evidence)
    steps = []
    while press(table) and where(table)[1] == "secret":
        steps.append(table.view("stage").explanation)
    assert [step.step for step in steps] == [1, 2, 3, 1, 2, 3, 1] and evidence[-1].hidden in steps[5].text
    assert table.view("stage").explanation is None


@pytest.mark.parametrize("to", ["skip", "curtain"])
def test_acts_that_are_passed_over_give_nothing_away(to):
    table = Table(programme="party")
    while where(table)[1] != "curtain":
        press(table, to=to)
    press(table, to="back")
    show = table.view("stage").show
    assert (show.clues, show.crib, table.room.round.number) == ((), (), 0)


def test_an_act_that_was_skipped_to_tells_once_it_is_played_and_of_that_method_only():
    table = Table(programme=["finale"])
    press(table, to="skip")
    assert not table.view("stage").show.crib
    press(table)
    finish_round(table)
    assert table.view("stage").show.crib and table.code("host", "explain", step=1) == "not_allowed"
    table.do("host", "configure", method="twist")
    show = table.view("stage").show
    assert show.crib == () and {row.round for row in show.evidence} == {None}


def test_a_past_step_does_nothing_and_steps_only_grow():
    table = Table(programme="short")
    assert press(table, to="back") == "not_allowed"
    assert [table.code(name, "next", step=0) for name in ("host", "magician", "spectator")] == ["ok"] * 3
    assert (where(table), table.code("host", "next", step=2)) == (("opener", "title"), "wrong_phase")
    assert press(table, "spectator") == "not_allowed"
    press(table)
    assert table.code("host", "next", step=1) == "ok" and press(table) == "wrong_phase"
    finish_round(table)
    press(table)
    press(table, to="back")
    show = table.view("host").show
    assert (show.scene, show.step, show.cue, table.room.round.number) == ("round", 4, "next", 1)
    table.do("host", "configure", programme=[])
    assert table.view("host").show is None and table.code("host", "next", step=4) == "not_allowed"
    table.do("host", "configure", programme="gala")
    assert (table.view("host").show.step, table.view("host").board) == (5, ())


def test_start_replays_a_round_and_works_in_no_other_scene():
    table = Table(programme="short")
    assert table.code("host", "start") == "not_allowed" and "start" not in table.view("host").can
    go_to(table, "opener", "round").do("host", "cancel")
    assert table.view("host").show.cue == "start"
    table.do("host", "start")
    assert (where(table), table.room.round.number) == (("opener", "round"), 2)


def test_a_round_that_cannot_start_leaves_the_scene():
    table = go_to(Table(programme="short"), "opener", "title")
    table.do("assistant", "leave")
    assert (press(table), where(table), table.view("host").missing) == (
        "not_ready",
        ("opener", "title"),
        ("assistant",),
    )


def test_an_acts_settings_hold_for_its_rounds_only():
    table = Table(
        programme=["telephone", "big", "choice", "crack"], open_hand=True, method="classic,ace=high,key=2"
    )
    own = table.view("host").settings
    assert go_to(table, "telephone", "round").view("host").settings.hands_off
    assert go_to(table, "big", "round").view("host").settings.deck == "numbered"
    assert go_to(table, "choice", "round").view("magician").method == "choice,ace=high"
    dealt = go_to(table, "crack", "round").view("spectator")
    assert dealt.seats.volunteer.bot and dealt.settings.volunteer_bot and not dealt.settings.open_hand
    table.run_bots()
    assert table.view("spectator").hand is None and table.code("host", "pass") == "wrong_phase"
    assert go_to(table, "crack", "scores").view("host").settings == own


def test_a_bot_magician_plays_choice_for_telephone_and_no_bot_reveals():
    table = Table(programme=["telephone", "crack"])
    table.do("magician", "sit", role="audience")
    table.do("host", "bot", role="magician", on=True)
    assert table.view("host").show.playing == "choice"
    settings = go_to(table, "telephone", "round").view("host").settings
    assert settings.volunteer_hides and not settings.hands_off
    go_to(table, "crack", "round").run_bots()
    play_turn(table, "assistant")
    table.run_bots()
    assert (table.room.phase, table.view("host").turn.yours, table.view("host").show.cue) == (
        "called",
        True,
        "reveal",
    )


def test_a_bot_that_stands_in_does_not_change_the_act_in_mid_round():
    table = go_to(Table(programme=["telephone"]), "telephone", "round")
    table.go_offline("magician")
    table.do("host", "bot", role="magician", on=True)
    assert table.view("host").show.playing == "telephone" and table.view("host").method == "classic"


def test_only_the_crew_take_a_bots_seat_in_a_programme():
    table = Table(programme="short")
    table.do("assistant", "leave")
    table.do("host", "bot", role="assistant", on=True)
    assert table.code("spectator", "sit", role="assistant") == "seat_taken"
    with pytest.raises(Refusal, match="A bot has that seat"):
        table.join("late", "assistant")
    assert table.code("host", "sit", role="assistant") == "ok"


def test_the_host_volunteers_and_is_ranked_only_when_alone():
    table = go_to(Table(programme=["opener"] * 3), "opener", "round")
    volunteers = []
    for _ in range(3):
        volunteers.append(table.room.round.volunteer.id)
        table.do(volunteers[-1], "deal")
        play_turn(table, "assistant")
        assert table.room.round.guessers == 1
        table.do("host", "guess", card=table.room.round.row.hidden)
        finish_round(table)
        press(table), press(table)
    assert volunteers == ["volunteer", "spectator", "volunteer"]
    assert [line.member for line in table.view("stage").board] == ["volunteer", "spectator"]
    table.do("host", "configure", programme="short")
    for name in ("volunteer", "spectator"):
        table.go_offline(name)
    finish_round(go_to(table, "opener", "round"))
    assert [(line.member, line.points) for line in table.view("stage").board] == [("host", 3)]


def test_going_back_neither_offers_a_played_round_again_nor_takes_its_clue_away():
    table = go_to(Table(programme=["crack"]), "crack", "clue")
    press(table)
    finish_round(table)
    back = []
    for _ in range(3):
        press(table, to="back")
        back.append(where(table)[1])
    assert back == ["clue", "scores", "title"]
    onward = []
    while table.room.phase == "revealed":
        assert table.view("host").show.clues and table.view("host").show.cue == "next"
        press(table)
        onward.append(where(table)[1])
    assert onward == ["scores", "clue", "scores", "clue", "round"]
    assert (table.room.round.number, table.view("stage").show.part) == (3, 2)


def test_going_back_never_shows_what_was_skipped():
    table = Table(programme="party")
    while where(table) != ("finale", "title"):
        press(table, to="skip")
    while where(table)[1] != "doors":
        press(table, to="back")
        seen = table.view("stage")
        assert seen.show.scene in ("title", "doors")
        assert not (seen.explanation or seen.show.clues or seen.show.crib or seen.show.told)


@pytest.mark.parametrize(("programme", "told"), [("gala", False), (["secret"], True), (["crack"], True)])
def test_the_curtain_knows_whether_the_secret_was_told(programme, told):
    table, chance = Table(programme=programme), random.Random(0)
    while where(table)[1] != "curtain":
        help_along(table, chance)
    assert table.view("spectator").show.told is told


def test_guessing_closes_before_the_magician_speaks():
    table = Table(hands_off=True).reach("guessing")
    assert table.view("volunteer").turn.seat == "house"
    table.do("host", "guess", card="2S")
    for _ in range(2):
        table.do("volunteer", "proceed", phase="guessing")
    assert table.view("volunteer").turn.yours and "guess" not in table.view("spectator").can
    assert table.code("spectator", "guess", card="KS") == "not_allowed"
    table.do("volunteer", "call", card="KS")
    assert {line.name: line.points for line in table.reach("revealed").room.results.board} == {
        "host": 3,
        "volunteer": 3,
    }


def test_a_guess_that_could_have_been_overheard_earns_nothing():
    table = Table(hands_off=True).reach("guessing")
    table.do("spectator", "guess", card="KS")
    table.do("volunteer", "call", card="KS")
    seen = table.reach("revealed").view("stage")
    assert {line.name: line.points for line in seen.board} == {
        "spectator": 0,
        "volunteer": 3,
    } and not seen.winners


def test_what_cannot_combine_is_refused_at_once():
    assert Table(method="choice").code("host", "configure", programme="party") == "bad_method"
    assert Table(programme="party").code("host", "configure", method="choice") == "bad_method"
    assert Table(house_picks=True).code("host", "configure", method="choice") == "bad_method"
    creating = command("create", name="A", role="audience", method="choice", programme="short")
    with pytest.raises(Refusal, match="house cannot pick"):
        seating.create("B", "a", creating, Table().facts())
    for programme, said in (
        ("opera", "short, party"),
        (["juggling"], "big, choice"),
        (["four"] * 21, "<= 20"),
    ):
        with pytest.raises(Refusal, match=said) as caught:
            Table().do("host", "configure", programme=programme)
        assert caught.value.code == "bad_message"


def mishap(table, chance):
    """Someone other than the host comes, goes or is removed."""
    others = sorted(table.members.keys() - {"host", "stage"})
    what = chance.choice(["join", "leave", "kick", "sleep", "wake"])
    if what == "join" or not others:
        table.join(f"late{table.now}")
    elif what == "leave":
        table.come_online(name := chance.choice(others))
        table.do(name, "leave")
    elif what == "kick":
        table.do("host", "kick", member=chance.choice(others))
    else:
        (table.go_offline if what == "sleep" else table.come_online)(chance.choice(others))


def help_along(table, chance):
    """One thing that the host's screen offers, or that someone whom it waits for does."""
    table.run_bots()
    view = table.view("host")
    asked = [name for name in table.online if view.turn and table.view(name).turn.yours]
    asked = [name for name in asked if view.turn.command != "guess" or name not in table.guesses]
    if "apprentice" in view.missing or (
        view.apprentice and not view.apprentice.online and view.show.cue == "start"
    ):
        table.do("host", "next", step=view.show.step, to="skip")
    elif view.missing:
        table.do("host", "bot", role=view.missing[0], on=True)
    elif asked and not (view.show.cue and chance.random() < 0.3):
        play_turn(table, chance.choice(asked), chance)
    elif view.show.cue:
        fields = {"next": {"step": view.show.step}, "proceed": {"phase": view.phase}}.get(view.show.cue, {})
        assert view.show.cue in view.can
        if table.code("host", view.show.cue, **fields) != "ok":
            assert view.settings.house_calls and not table.guesses and not view.seats.magician.bot
            table.come_online(name := view.seats.magician.member)
            table.do(name, "call", card="AS" if view.settings.deck == "standard" else "1")
    else:
        awaited = getattr(view.seats, view.turn.seat)
        assert not awaited.online, "the button has nothing to do and nobody to wait for"
        if (
            view.turn.seat == "volunteer"
            or table.room.round.cast
            or table.code("host", "bot", role=view.turn.seat, on=True) != "ok"
        ):
            table.do("host", "cancel")


@pytest.mark.parametrize("guests", [0, 1, 3, 40])
@pytest.mark.parametrize("programme", [*PROGRAMMES, list(ACTS)], ids=[*PROGRAMMES, "every act"])
def test_every_programme_reaches_its_curtain_whoever_leaves(programme, guests):
    for seed in range(3 if guests == 40 else 12):
        chance = random.Random(f"{programme} {guests} {seed}")
        method = chance.choice(["classic", "classic", "twist", "ace-high", "four", "kleber"])
        table = Table(programme=programme, method=method, hands_off=chance.random() < 0.2)
        for name in ("volunteer", "spectator"):
            table.do(name, "leave")
        for role in ("magician", "assistant"):
            if (who := chance.choice(["person", "bot", "host"])) != "person":
                table.do(role, "leave")
                table.do(
                    "host",
                    *(["sit"] if who == "host" else ["bot"]),
                    role=role,
                    **{"on": True} if who == "bot" else {},
                )
        for number in range(guests):
            table.join(f"guest{number}")
        for _ in range(2000):
            if where(table)[1] == "curtain":
                break
            (mishap if chance.random() < 0.1 * (seed % 3) else help_along)(table, chance)
        assert where(table)[1] == "curtain", seed
        assert (
            table.receipts
            and {line.member for line in table.room.results.board} <= table.scoreboard.entries.keys()
        )
