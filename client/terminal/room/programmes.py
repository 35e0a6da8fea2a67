"""A programme as a host types it, and the list from which to pick one."""

from collections.abc import Iterator

from client.terminal.language import captioned, sentences, t, worded, wording
from protocol.parts import Repertoire
from trick.spelling import fold


def parse_programme(text: str) -> str | tuple[str, ...]:
    """A programme's name, or a list of acts with commas or spaces between them. The server judges them."""
    words = fold(text).replace(",", " ").split()
    return tuple(words) if len(words) > 1 else "".join(words)


def describe(repertoire: Repertoire) -> Iterator[str]:
    """How long each programme takes, whether it tells, and what the performers must know. Then which to pick."""
    width = max(map(len, repertoire.programmes))
    for name, names in repertoire.programmes.items():
        acts = [repertoire.acts[act] for act in names]
        facts = [
            t("page.programme.minutes", count=round(sum(act.minutes for act in acts))),
            t("page.programme.tells" if any(act.tells for act in acts) else "page.programme.keeps"),
        ]
        if methods := list(dict.fromkeys(act.method for act in acts if act.method)):
            facts.append(f"{t('page.programme.mustKnow')} {wording().listed(methods)}")
        facts += [worded(act.unplayable) for act in acts if act.unplayable][:1]
        yield f"{name:<{width}} {' '.join(names)}"
        yield f"{'':<{width}} {' | '.join(facts)}"
    yield sentences(t("page.programme.who.question"), t("page.programme.known.question"))
    for who, choices in repertoire.recommended.items():
        advice = (
            captioned(f"page.programme.known.{known}", f"/programme {name}")
            for known, name in choices.items()
        )
        yield f"  {t(f'page.programme.who.{who}')} | {' | '.join(advice)}"
    yield t("terminal.programme.choose", acts=list(repertoire.acts))
