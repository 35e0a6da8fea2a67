"""Playing duets over the bare wire."""

from trick import parse_method


def duet_of(guest):
    """The guest's latest view of their table, in the scene that they are in."""
    duets = guest.of_type("duet")
    return duets[-1] if duets and duets[-1]["step"] == guest.state["show"]["step"] else None


def next_move(guest):
    """The command and its fields, if it is their turn. In `own` they call the first card of the row."""
    if not (duet := duet_of(guest)):
        return None
    method, turn = parse_method(duet["method"]), (duet["part"], duet["phase"])
    if turn == ("assistant", "arranging"):
        hand = duet["hand"]
        row = method.encode(hand, hidden=duet["hidden"]) if method.has_code else method.lay(hand, hand[1:])
        return "show", {"duet": duet["number"], "cards": row.cards, "down": row.down}
    if turn == ("magician", "guessing"):
        return "call", {
            "duet": duet["number"],
            "card": method.decode(duet["row"]) if method.has_code else duet["row"][0],
        }
    return None


async def play_duet(guest, hands=4):
    """Until so many hands have been played."""

    def finished():
        return (duet := duet_of(guest)) and (duet["phase"] == "done" or duet["number"] > hands)

    while True:
        await guest.until(lambda: finished() or next_move(guest), "a turn in the duet")
        if finished():
            return
        kind, fields = next_move(guest)
        await guest.do(kind, **fields)
