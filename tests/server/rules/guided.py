"""Someone who follows a guide, from what their own view holds."""

from trick import parse_method
from trick.learning.guide import assistant_guide, magician_guide


def right_answer(guide, method, hand=None, hidden=None):
    method = parse_method(method)
    asked = assistant_guide(method, hand, hidden) if hand else magician_guide(method, guide.row)
    return asked.solve()[guide.number - 1]


def send(table, name, fields, **more):
    fields = fields | more
    return table.code(name, fields.pop("type"), **fields)


def follow(table, name, seen=None):
    """Answers every question of one row, and names the card if there is one. Gives how many were asked."""
    seen, asked = seen or table.view, 0
    while (guide := (view := seen(name)).guide) and guide.question:
        hand = view.hand if guide.purpose == "assistant" else None
        answer = right_answer(guide, view.method or table.room.settings.method, hand, view.hidden)
        assert send(table, name, guide.send, answer=answer) == "ok"
        asked += 1
        if guide.number == guide.of:
            break
    if (guide := seen(name).guide) and guide.finish:
        assert send(table, name, guide.finish.send) == "ok"
    return asked
