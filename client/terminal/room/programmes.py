"""A programme as a host types it, and the list from which to pick one."""

from collections.abc import Iterator

from client.terminal.language import t, wording
from protocol.messages import Repertoire
from trick.spelling import fold


def parse_programme(text: str) -> str | tuple[str, ...]:
    """A programme's name, or a list of acts with commas or spaces between them. The server judges them."""
    words = fold(text).replace(",", " ").split()
    return tuple(words) if len(words) > 1 else "".join(words)


def describe(repertoire: Repertoire) -> Iterator[str]:
    """For each programme: how long it takes, whether it tells, and what the performers must know."""
    for name, names in repertoire.programmes.items():
        acts = [repertoire.acts[act] for act in names]
        facts = [
            t("page.programme.minutes", count=round(sum(act.minutes for act in acts))),
            t("page.programme.tells" if any(act.tells for act in acts) else "page.programme.keeps"),
        ]
        if methods := list(dict.fromkeys(act.method for act in acts if act.method)):
            facts.append(f"{t('page.programme.mustKnow')} {wording().listed(methods)}")
        yield f"{name:<6} {' '.join(names)}"
        yield f"{'':<6} {' | '.join(facts)}"
    yield t("terminal.programme.choose", acts=list(repertoire.acts))
