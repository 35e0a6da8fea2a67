"""Tells the show from one view to the next. A view may skip steps, so each part asks only what is new."""

from collections.abc import Callable, Container, Iterator, Sequence

from rich.console import Group, RenderableType

from client.session import Connectivity, Event
from client.terminal.drawing import ACCENT, draw_cards
from client.terminal.room import scenes, scoring
from client.terminal.room.display import (
    BAD,
    GOOD,
    QUIET,
    Output,
    heading,
    is_unnamed_bot,
    listed,
    name_of,
    say,
    working,
)
from client.witness import Check
from protocol.codes import BETWEEN_ROUNDS, Phase
from protocol.messages import Deadline, Guessed, House, Score, Seat, State
from protocol.receipt import BadReceipt, Receipt
from trick.deck import card_name, write_faces
from trick.working import counted

_MOST_NAMES = 3
_SETTINGS = {
    "hands_off": ("Hands off: the magician looks at no screen, and answers aloud.", "Hands off is off."),
    "open_hand": ("Open hand: the audience will see the hand.", "The audience will not see the hand."),
    "locked": ("The room is locked.", "The room is open."),
    "seats_locked": ("The performers' seats are locked.", "The performers' seats are open."),
    "volunteer_bot": ("A bot volunteers when nobody else can.", "The volunteer bot is off."),
    "house_picks": ("The house picks: the guests give the cards.", "A volunteer picks the cards."),
    "house_calls": ("The house calls: the card that most guests guess is the call.", "The magician calls."),
}


class Narrator:
    """It keeps the latest of each thing that it has told. `check_failed` is set by a failed check."""

    def __init__(self, check: Callable[[Receipt], Check], member: str = "") -> None:
        self.view: State | None = None
        self.house: House | None = None
        self.receipt: Receipt | None = None
        self.score: Score | None = None
        self.guessed: Guessed | None = None
        self.check_failed = False
        self._check = check
        self._member = member

    def tell(self, event: Event) -> list[Output]:
        match event:
            case Connectivity(online=True):
                return [say("Back in your seat.", GOOD)]
            case Connectivity():
                return [say("The connection dropped. Reconnecting...", QUIET)]
            case House():
                before, self.house = self.house, event
                on_stage = self.view is not None and self.view.you.role == "stage"
                return list(_arrivals(before, event)) if not on_stage else []
            case Guessed():
                self.guessed = event
                return []
            case Deadline(seconds=None):
                return [say("The magician will wait for you after all.", QUIET)]
            case Deadline(seconds=seconds):
                return [say(f"The magician calls in {counted(round(seconds or 0), 'second')}.", QUIET)]
            case Score():
                told, self.score = self.score, event
                return [] if told and told.round == event.round else [scoring.own_score(event, self.view)]
        old, self.view = self.view, event
        if event.phase != Phase.GUESSING or (old and old.round != event.round):
            self.guessed = None
        if event.board == ():
            self.score = None
        return self.describe(event, old)

    def describe(self, view: State, old: State | None = None) -> list[Output]:
        """What has changed since an older view, or the whole scene."""
        notices = [n for n in view.notices if n.by != self._member and not (old and n in old.notices)]
        told = {notice.code.partition(".")[0] for notice in notices}
        outputs = [
            *(say(notice.text, ACCENT) for notice in notices),
            *_people(old, view, told),
            *_claims(old, view),
        ]
        scene = scenes.describe(view, old, self.score)
        if view.show and view.show.scene != "round":
            # The view still holds the last round, which is news only to someone who was following it.
            return [*outputs, *_settings(old, view), *(self._play(view, old) if old else ()), *scene]
        return [*outputs, *scene, *_settings(old, view), *self._play(view, old)]

    def _play(self, view: State, old: State | None) -> list[Output]:
        outputs = []
        if old and old.phase not in BETWEEN_ROUNDS and view.phase == Phase.LOBBY:
            outputs.append(say("The round was cancelled, and its hand stays secret.", ACCENT))
        old = old if old and old.round == view.round else None
        if view.phase != Phase.LOBBY:
            outputs += _round(old, view)
        if view.receipt and not (old and old.receipt):
            self.receipt = view.receipt
            outputs += [*_reveal(view, view.receipt), self._checked(view.receipt), *scoring.winners(view)]
        if view.diagnosis and not (old and old.diagnosis):
            outputs.append(say(f"Why the call missed: {view.diagnosis.text}"))
        in_secret = view.show and view.show.scene == "secret"
        if view.explanation and view.explanation != (old and old.explanation) and not in_secret:
            outputs.append(working("How it was done, step", view.explanation))
        return outputs

    def _checked(self, receipt: Receipt) -> Output:
        try:
            return say(f"Receipt checked. {self._check(receipt)}", "green")
        except BadReceipt as error:
            self.check_failed = True
            return say(f"The receipt FAILED its check. {error} Do not trust this round.", BAD)


def _people(old: State | None, view: State, told: Container[str]) -> Iterator[Output]:
    """`told` has the kinds of notice that were just given, whose news needs no second line."""
    if not old or (old.you.role != view.you.role and "swapped" not in told):
        place = "in the audience" if view.you.role == "audience" else f"the {view.you.role}"
        yield say(f"You are {place}.", "bold")
    for part in ("magician", "assistant"):
        if view.you.role != part:
            yield from _seat(part, getattr(old.seats, part) if old else None, getattr(view.seats, part))
    if old and view.you.host and not old.you.host and "made_host" not in told:
        yield say("You are now the host.", "bold")
    elif not view.you.host and view.you.role != "stage" and _member(view.host) != (old and _member(old.host)):
        yield say(f"{name_of(view.host)} is the host." if view.host else "The host has left.", QUIET)


def _claims(old: State | None, view: State) -> Iterator[Output]:
    for claim in view.claims:
        if not (old and claim in old.claims):
            name = name_of(claim)
            yield say(
                f"Someone says that they are {name}, and asks for that seat. Type /grant {name}.", ACCENT
            )


def _member(seat: Seat | None) -> str | None:
    return seat.member if seat else None


def _seat(part: str, before: Seat | None, now: Seat | None) -> Iterator[Output]:
    if now is None:
        if before:
            yield say(f"The {part}'s seat is free.")
    elif before is None or (before.member, before.name) != (now.member, now.name):
        yield say(f"{'A bot' if is_unnamed_bot(now) else name_of(now)} is the {part}.")
    elif before.online != now.online:
        yield say(f"{name_of(now)} is {'back' if now.online else 'offline'}.", QUIET)


def _settings(old: State | None, view: State) -> Iterator[Output]:
    if view.method and view.method != (old and old.method):
        yield say(f"The method is {view.method}.", QUIET)
    new_scene = old and scenes.step_of(old) != scenes.step_of(view)
    for setting, (on, off) in _SETTINGS.items():
        now = getattr(view.settings, setting)
        # An act's own settings come and go with its rounds, and its title card has told of them.
        if now != bool(old and getattr(old.settings, setting)) and not new_scene:
            yield say(on if now else off, QUIET)


def _arrivals(before: House | None, house: House) -> Iterator[Output]:
    known = {spectator.member for spectator in before.members} if before else set()
    names = [name_of(spectator) for spectator in house.members if spectator.member not in known]
    if names:
        more = f" and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else ""
        yield say(f"In the audience: {', '.join(names[:_MOST_NAMES])}{more} ({house.count} in all).", QUIET)


def _round(old: State | None, view: State) -> Iterator[Output]:
    seats = view.seats
    if not old:
        yield heading(f"Round {view.round}")
    if view.givers:
        yield from _giving(old, view)
    elif seats.volunteer and _member(seats.volunteer) != (old and _member(old.seats.volunteer)):
        yield say(
            "You are the volunteer."
            if view.you.volunteer
            else f"{name_of(seats.volunteer)} is the volunteer."
        )
    if view.seal and not (old and old.seal):
        short = say(f"The hand is sealed: {view.seal[:16]}...", QUIET).words
        yield say(f"The hand is sealed: {view.seal}", frames=[short])
    if view.receipt:
        return
    if view.hand and not (old and old.hand):
        yield _cards("The hand", view.hand, [draw_cards(view.hand)])
    if view.hidden and not (old and old.hidden):
        yield say(f"The card to hide is {_spoken(view.hidden)}.", ACCENT)
    if view.row and not (old and old.row):
        dealt = [draw_cards(view.row[:count]) for count in range(1, len(view.row) + 1)]
        yield _cards(f"{name_of(seats.assistant)} lays out the row", view.row, dealt)
        if view.you.late and not view.call:
            yield say("You came after the seal, so a guess is just for fun this round.", QUIET)
    if view.call and not (old and old.call):
        # Until the receipt, a view does not say whether the house called or the magician stepped in.
        caller = "The house calls" if view.called_by == "house" else f"{name_of(seats.magician)} calls"
        yield say(f"{caller} {_spoken(view.call)}.", ACCENT)
        yield from scoring.spread(view)


def _giving(old: State | None, view: State) -> Iterator[Output]:
    if view.givers and not (old and old.givers):
        yield say(f"The cards come from {listed([name_of(giver) for giver in view.givers])}.")
    if given := [card for card in view.you.gave if not (old and card in old.you.gave)]:
        yield say(f"You gave {' '.join(given)}.", GOOD)


def _cards(caption: str, cards: Sequence[str | None], drawings: list[RenderableType]) -> Output:
    heading = say(f"{caption}:").words
    return say(f"{caption}: {write_faces(cards)}", frames=[Group(heading, drawing) for drawing in drawings])


def _spoken(card: str) -> str:
    name = card_name(card)
    return card if name == card else f"{card}, the {name}"


def _reveal(view: State, receipt: Receipt) -> Iterator[Output]:
    def scene(words: str, hidden: str | None) -> RenderableType:
        return Group(say(words, ACCENT).words, draw_cards([receipt.call, hidden], ["called", "hidden"]))

    suspense = [scene("The hidden card is" + " ." * dots, None) for dots in range(4)]
    turned = f"The hidden card is {_spoken(receipt.hidden)}."
    yield say(turned, frames=[*suspense, scene(turned, receipt.hidden)])
    magician = receipt.magician or name_of(view.seats.magician)
    if receipt.correct:
        yield say(f"{magician} called {receipt.call}, and was right!", GOOD)
    else:
        yield say(f"{magician} called {receipt.call}. Not this time.", "bold")
    if notes := " ".join(_notes(receipt)):
        yield say(notes)


def _notes(receipt: Receipt) -> Iterator[str]:
    if receipt.audience.guesses:
        yield f"{receipt.audience.correct} of {receipt.audience.guesses} playing along got it."
    if receipt.giver:
        yield f"It was {receipt.giver}'s card."
    if receipt.down:
        yield f"Face down: {' '.join(receipt.down)}."
    if receipt.hints:
        yield f"The magician took {counted(receipt.hints, 'step')} of hints."
    if receipt.open_hand:
        yield "The hand was open to the audience."
    if receipt.bots:
        yield f"Played by bots: {', '.join(receipt.bots)}."
