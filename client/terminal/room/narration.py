"""Tells the show from one view to the next. A view may skip steps, so each part asks only what is new."""

from collections.abc import Callable, Container, Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from client.session import Connectivity, Event
from client.terminal.drawing import ACCENT, draw_cards
from client.terminal.language import captioned, sentences, t, worded, wording
from client.terminal.room import duets, scenes, scoring
from client.terminal.room.display import (
    BAD,
    GOOD,
    QUIET,
    Output,
    heading,
    laid_out,
    listed,
    name_of,
    say,
    spoken,
    switched,
    working,
)
from client.witness import Check
from protocol.codes import BETWEEN_ROUNDS, Phase
from protocol.messages import Deadline, Duet, Duets, Guessed, House, Quizzed, Score, State
from protocol.people import Seat
from protocol.receipt import BadReceipt, Receipt
from trick.card import CARDS

SETTINGS = ("hands_off", "open_hand", "locked", "seats_locked", "house_picks", "house_calls")
_MOST_NAMES = 3
_FRAMES_A_BEAT = 3
_SETTINGS = {name: f"page.backstage.settings.{name}.label" for name in SETTINGS}
_SETTINGS["volunteer_bot"] = "page.backstage.bot.volunteer.label"


class Narrator:
    """It keeps the latest of each thing that it has told. `check_failed` is set by a failed check."""

    def __init__(self, check: Callable[[Receipt], Check], member: str = "") -> None:
        self.view: State | None = None
        self.house: House | None = None
        self.receipt: Receipt | None = None
        self.score: Score | None = None
        self.guessed: Guessed | None = None
        self.duet: Duet | None = None
        self.duets: Duets | None = None
        self.quizzed: Quizzed | None = None
        self.check_failed = False
        self._check = check
        self._member = member

    def tell(self, event: Event) -> list[Output]:
        match event:
            case Connectivity(online=True):
                return [say(t("terminal.back"), GOOD)]
            case Connectivity():
                return [say(t("page.show.reconnecting"), QUIET)]
            case House():
                before, self.house = self.house, event
                on_stage = self.view is not None and self.view.you.role == "stage"
                return list(_arrivals(before, event)) if not on_stage else []
            case Guessed():
                self.guessed = event
                return []
            case Duet():
                self.duet = event
                return []
            case Duets():
                counted, self.duets = self.duets, event
                return list(duets.news(event, counted))
            case Quizzed():
                self.quizzed = event
                return self._had_it(self.view)
            case Deadline():
                return list(self._deadline(event))
            case Score():
                told, self.score = self.score, event
                return [] if told and told.round == event.round else [scoring.own_score(event, self.view)]
        old, self.view = self.view, event
        wording().context = "solo" if event.show and event.show.solo else ""
        if event.phase != Phase.GUESSING or (old and old.round != event.round):
            self.guessed = None
        if event.board == ():
            self.score = None
        if old and scenes.step_of(old) != scenes.step_of(event):
            self.duets = self.quizzed = None
        just_marked = not (old and old.show and old.show.marked)
        return self.describe(event, old) + self._had_it(event) * just_marked

    def describe(self, view: State, old: State | None = None) -> list[Output]:
        """What has changed since an older view, or the whole scene."""
        notices = [n for n in view.notices if n.by != self._member and not (old and n in old.notices)]
        told = {notice.code.partition(".")[0] for notice in notices}
        outputs = [
            *(say(worded(notice), ACCENT) for notice in notices),
            *_people(old, view, told),
            *_claims(old, view),
            *_apprentice(old, view),
        ]
        scene = scenes.describe(view, old, self.score)
        if view.show and view.show.scene != "round":
            # The view still holds the last round, which is news only to someone who was following it.
            return [*outputs, *_settings(old, view), *(self._play(view, old) if old else ()), *scene]
        return [*outputs, *scene, *_settings(old, view), *self._play(view, old)]

    def _had_it(self, view: State | None) -> list[Output]:
        if not (view and view.show and view.show.marked and self.quizzed and self.quizzed.count):
            return []
        return [say(t("page.stage.hadIt", right=self.quizzed.right, tries=self.quizzed.count), GOOD)]

    def _deadline(self, deadline: Deadline) -> Iterator[Output]:
        """A call that comes within the second announces itself."""
        if deadline.seconds is None:
            yield say(t("terminal.noDeadline"), QUIET)
        elif deadline.seconds >= 1:
            minutes, seconds = divmod(round(deadline.seconds), 60)
            yield say(t("page.play.deadline", time=f"{minutes}:{seconds:02}"), QUIET)

    def _play(self, view: State, old: State | None) -> list[Output]:
        outputs = []
        if old and old.phase not in BETWEEN_ROUNDS and view.phase == Phase.LOBBY:
            outputs.append(say(t("page.cue.calledOff.headline"), ACCENT))
        old = old if old and old.round == view.round else None
        if view.phase != Phase.LOBBY:
            outputs += _round(old, view)
        if view.receipt and not (old and old.receipt):
            self.receipt = view.receipt
            outputs += [*_reveal(view, view.receipt), self._checked(view.receipt), *scoring.winners(view)]
        if view.diagnosis and not (old and old.diagnosis):
            outputs.append(say(captioned("page.play.diagnosis", worded(view.diagnosis))))
        in_secret = view.show and view.show.scene == "secret"
        if view.explanation and view.explanation != (old and old.explanation) and not in_secret:
            outputs.append(working("page.cue.explaining.headline", view.explanation))
        return outputs

    def _checked(self, receipt: Receipt) -> Output:
        try:
            return say(
                t("terminal.check.late" if self._check(receipt).missed else "terminal.check.whole"), "green"
            )
        except BadReceipt as error:
            self.check_failed = True
            return say(t("terminal.check.failed", reason=worded(error)), BAD)


def _people(old: State | None, view: State, told: Container[str]) -> Iterator[Output]:
    """`told` has the kinds of notice that were just given, whose news needs no second line."""
    if not old or (old.you.role != view.you.role and "swapped" not in told):
        yield say(captioned("page.entrance.yourPart", t(f"page.show.roles.{view.you.role}")), "bold")
    new_scene = old and scenes.step_of(old) != scenes.step_of(view)
    for part in ("magician", "assistant"):
        before, now = getattr(old.seats, part) if old else None, getattr(view.seats, part)
        # In a mystery the house fills the seats for every round and then leaves them, which is no news.
        recast = new_scene and all(seat.bot for seat in (before, now) if seat)
        if view.you.role != part and not recast:
            yield from _seat(part, before, now)
    if old and view.you.host and not old.you.host and "made_host" not in told:
        yield say(captioned("terminal.host", t("page.game.you")), "bold")
    elif not view.you.host and view.you.role != "stage" and _member(view.host) != (old and _member(old.host)):
        yield say(captioned("terminal.host", _holder(view.host)), QUIET)


def _claims(old: State | None, view: State) -> Iterator[Output]:
    for claim in view.claims:
        if not (old and claim in old.claims):
            name = name_of(claim)
            yield say(
                sentences(t("page.claims.asked", name=name), t("terminal.claim.answer", name=name)), ACCENT
            )


def _apprentice(old: State | None, view: State) -> Iterator[Output]:
    """For the crew, while it is a secret."""
    one, before = view.apprentice, old.apprentice if old else None
    # A magician is not told from seal to call, so its coming back is no news.
    withheld = old and not before and old.phase != view.phase
    if one and one != before and view.you.crew and not (withheld or (view.show and view.show.starring)):
        state = "offline" if not one.online else "ready" if one.read == one.rows else "learning"
        words = t(f"page.cueSheet.apprentice.{state}", name=name_of(one), read=one.read, rows=one.rows)
        yield say(words, QUIET)
        if not (before and before.member == one.member):
            yield say(
                captioned("page.cueSheet.anotherApprentice", f"/apprentice {t('terminal.blank.name')}"), QUIET
            )


def _holder(seat: Seat | None) -> str:
    return name_of(seat) if seat else t("page.show.emptySeat")


def _member(seat: Seat | None) -> str | None:
    return seat.member if seat else None


def _seat(part: str, before: Seat | None, now: Seat | None) -> Iterator[Output]:
    if _holder(before) != _holder(now) or (before and now and before.online != now.online):
        roles = "offlineRoles" if now and not now.online else "roles"
        yield say(captioned(f"page.show.{roles}.{part}", _holder(now)))


def _settings(old: State | None, view: State) -> Iterator[Output]:
    if view.title and view.title != (old and old.title):
        yield scenes.title_card(view.title, [])
    if view.method and view.method != (old and old.method):
        yield say(t("page.learn.method", name=view.method), QUIET)
    new_scene = old and scenes.step_of(old) != scenes.step_of(view)
    for setting, label in _SETTINGS.items():
        now = getattr(view.settings, setting)
        # An act's own settings come and go with its rounds, and its title card has told of them.
        if now != bool(old and getattr(old.settings, setting)) and not new_scene:
            yield say(switched(label, now), QUIET)


def _arrivals(before: House | None, house: House) -> Iterator[Output]:
    known = {spectator.member for spectator in before.members} if before else set()
    names = [name_of(spectator) for spectator in house.members if spectator.member not in known]
    if names:
        arrived = captioned("page.show.roles.audience", listed(names[:_MOST_NAMES], len(names) - _MOST_NAMES))
        yield say(f"{arrived} ({t('page.show.watching', count=house.count)})", QUIET)


def _round(old: State | None, view: State) -> Iterator[Output]:
    seats = view.seats
    if not old:
        yield heading(t("page.stage.round", round=view.round))
    if view.givers:
        yield from _giving(old, view)
    elif seats.volunteer and _member(seats.volunteer) != (old and _member(old.seats.volunteer)):
        name = t("page.game.you") if view.you.volunteer else name_of(seats.volunteer)
        yield say(captioned("page.show.roles.volunteer", name))
    if view.seal and not (old and old.seal):
        short = say(captioned("page.game.sealed", f"{view.seal[:16]}..."), QUIET).words
        yield say(captioned("page.game.sealed", view.seal), frames=[short])
    if view.receipt:
        return
    if view.hand and not (old and old.hand):
        yield laid_out("page.cards.hand", view.hand, [draw_cards(view.hand)])
    if view.hidden and not (old and old.hidden):
        yield say(captioned("page.move.cardToHide", spoken(view.hidden)), ACCENT)
    if view.row and not (old and old.row):
        dealt = [draw_cards(view.row[:count]) for count in range(1, len(view.row) + 1)]
        yield laid_out("page.cards.row", view.row, dealt)
        if view.you.late and not view.call:
            yield say(t("page.play.forFun"), QUIET)
    if view.call and not (old and old.call):
        yield _call(view, view.call, live=old is not None)
        yield from scoring.spread(view)


def _giving(old: State | None, view: State) -> Iterator[Output]:
    if view.givers and not (old and old.givers):
        yield say(
            captioned("page.backstage.settings.house_picks.label", listed([*map(name_of, view.givers)]))
        )
    if given := [card for card in view.you.gave if not (old and card in old.you.gave)]:
        yield say(t("page.play.gave", cards=given), GOOD)


def _call(view: State, card: str, *, live: bool) -> Output:
    """A stage gives a person's call in three beats: colour, suit, rank."""
    caller = t("page.show.says", magician=_caller(view))

    def line(words: str) -> Text:
        return say(t("terminal.captioned", caption=caller, value=words), ACCENT).words

    whole = line(spoken(card))
    by_a_person = view.called_by != "house" and not (view.seats.magician and view.seats.magician.bot)
    if not (live and view.you.role == "stage" and by_a_person and card in CARDS):
        return Output(whole)
    rank, suit = card[:-1], card[-1]
    beats = (
        t("page.stage.beats.red" if suit in "DH" else "page.stage.beats.black"),
        t(f"page.cards.suits.{suit}"),
        rank if rank.isdigit() else t(f"page.stage.beats.{rank}"),
    )
    frames = [line(" ... ".join(beats[:count])) for count in (1, 2, 3) for _ in range(_FRAMES_A_BEAT)]
    return Output(whole, (*frames, whole), during=Phase.CALLED)


def _caller(view: State) -> object:
    return t("page.game.theHouse") if view.called_by == "house" else view.values.get("magician", "")


def _reveal(view: State, receipt: Receipt) -> Iterator[Output]:
    def scene(words: str, hidden: str | None) -> RenderableType:
        labels = [t("terminal.label.called"), t("terminal.label.hidden")]
        return Group(say(words, ACCENT).words, draw_cards([receipt.call, hidden], labels))

    suspense = [scene(t("page.game.hiddenCard") + " ." * dots, None) for dots in range(4)]
    turned = captioned("page.game.hiddenCard", spoken(receipt.hidden))
    yield say(turned, frames=[*suspense, scene(turned, receipt.hidden)])
    verdict, style = ("terminal.hit", GOOD) if receipt.correct else ("terminal.miss", "bold")
    yield say(t(verdict, name=_caller(view), card=receipt.call), style)
    if notes := sentences(*_notes(receipt)):
        yield say(notes)


def _notes(receipt: Receipt) -> Iterator[str]:
    if receipt.audience.guesses:
        yield t("page.show.tally", correct=receipt.audience.correct, count=receipt.audience.guesses)
    if receipt.giver:
        yield t("page.receipt.giver", giver=receipt.giver)
    if receipt.down:
        yield t("terminal.faceDown", cards=receipt.down)
    if receipt.hints:
        yield t("page.receipt.hints", count=receipt.hints)
    if receipt.guided:
        yield t("page.receipt.guided", parts=[t(f"page.show.roles.{part}") for part in receipt.guided])
    if receipt.open_hand:
        yield t("page.receipt.openHand")
    if receipt.bots:
        yield t("page.receipt.bots", parts=[t(f"page.show.roles.{part}") for part in receipt.bots])
