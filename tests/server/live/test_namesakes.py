import pytest

from protocol.names import labelled
from server.live.namesakes import Namesakes
from tests.harness.guest import Guest, play, trio


def labels(*names):
    namesakes = Namesakes()
    return [labelled(name, namesakes.take(str(at), name)) for at, name in enumerate(names)]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Sam", "S\u0430m"),
        ("Sam", "SAM"),
        ("Sam", "Sarn"),
        ("Sam", "Ｓａｍ"),
        ("Sam", "S\u200bam\u3164"),
        ("Ian", "ian"),
        ("Ian", "lan"),
        ("Bepa", "Вера"),
        ("عل\u064a", "عل\u06cc"),
        ("力", "カ"),
    ],
)
def test_names_that_look_alike_are_numbered(first, second):
    assert labels(first, second) == [first, f"{second} (2)"] and labels(second, first)[1] == f"{first} (2)"


def test_other_names_are_not():
    names = ["Sam", "Pam", "Ali", "All", "Zoë", "Zoe", "علي", "عمر", "花子", "太郎"]
    assert labels(*names) == names


def test_a_typed_number_gives_nobody_anothers_label():
    assert labels("Sam", "Sam", "Sam (2)") == ["Sam", "Sam (2)", "Sam (2) (2)"]
    assert labels("Sam(2)", "Sam", "Sam") == ["Sam(2)", "Sam", "Sam (3)"]
    assert labels("The house", "Magician bot") == ["The house (2)", "Magician bot (2)"]


async def test_a_refused_join_uses_up_no_number(server):
    host, *_ = await trio(server.ws)
    guest = await Guest.open(server.ws)
    await guest.refused("seat_taken", "join", room=host.room, name="Cy", role="assistant")
    assert (await guest.do("join", room=host.room, name="Cy"))["namesake"] == 2


async def test_whoever_is_in_the_results_keeps_their_label_through_a_restart(launch):
    server = launch()
    cast = host, _, volunteer = await trio(server.ws)
    await play(*cast)
    await volunteer.socket.send('{"type": "leave"}')
    await volunteer.closed()
    assert (await Guest.enter(server.ws, "join", room=host.room, name="Cy")).welcome["namesake"] == 2
    server.kill()
    server.start()
    assert (await Guest.enter(server.ws, "join", room=host.room, name="Cy")).welcome["namesake"] == 3
