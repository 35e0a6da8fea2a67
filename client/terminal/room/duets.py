"""The duets in words: one's own table from hand to hand, the count, and the list of pairs."""

from collections.abc import Iterator

from client.terminal.drawing import ACCENT, draw_cards
from client.terminal.language import captioned, t, worded
from client.terminal.room.display import GOOD, QUIET, Output, heading, laid_out, listed, name_of, say, spoken
from protocol.messages import Duet, Duets


def describe(duet: Duet | None, old: Duet | None) -> Iterator[Output]:
    """What has changed at the table."""
    if not duet:
        return
    if (last := duet.last) and last != (old and old.last):
        shown = f"{captioned('page.duet.call', last.call)} | {captioned('page.game.hiddenCard', last.hidden)}"
        labels = [t("terminal.label.called"), t("terminal.label.hidden")]
        yield say(shown, frames=[draw_cards([last.call, last.hidden], labels)])
        yield say(t("page.duet.hit" if last.correct else "page.duet.miss"), GOOD if last.correct else "bold")
        if duet.diagnosis:
            yield say(captioned("page.play.diagnosis", worded(duet.diagnosis)))
    if not duet.partner or duet.phase == "done":
        return
    if not old or (old.number, old.partner) != (duet.number, duet.partner):
        yield heading(t("page.duet.hand", number=duet.number, of=duet.of, partner=name_of(duet.partner)))
    if duet.hand and duet.hand != (old and old.hand):
        yield laid_out("page.cards.hand", duet.hand, [draw_cards(duet.hand)])
        if duet.hidden:
            yield say(captioned("page.move.cardToHide", spoken(duet.hidden)), ACCENT)
    if duet.row and not (old and (old.number, old.row) == (duet.number, duet.row)):
        yield laid_out("page.cards.row", duet.row, [draw_cards(duet.row)])


def count(duets: Duets) -> str:
    done = t("page.duet.house", done=duets.done, pairs=duets.pairs)
    return f"{done} | {t('page.cueSheet.pairRight', right=duets.right, played=duets.played)}"


def news(duets: Duets, old: Duets | None) -> Iterator[Output]:
    """For the crew and the stage: the pairs at first, and then whoever has become stuck."""
    if not old:
        yield from pairs(duets)
    elif stuck := [name for id, name in _stuck(duets).items() if id not in _stuck(old)]:
        yield say(t("page.cueSheet.stuck", names=stuck), ACCENT)


def pairs(duets: Duets) -> Iterator[Output]:
    if duets.tables:
        yield heading(t("page.cueSheet.pairs"))
    for pair in duets.tables:
        right = t("page.cueSheet.pairRight", right=pair.right, played=pair.played)
        yield say(t("terminal.captioned", caption=listed([*map(name_of, pair.players)]), value=right))
    if (unlisted := duets.pairs - len(duets.tables)) > 0 and duets.tables:
        yield say(t("page.show.more", count=unlisted), QUIET)
    if stuck := _stuck(duets):
        yield say(t("page.cueSheet.stuck", names=[*stuck.values()]), ACCENT)


def _stuck(duets: Duets) -> dict[str, str]:
    return {
        one.member: name_of(one) for pair in duets.tables for one in pair.players if one.member == pair.stuck
    }
