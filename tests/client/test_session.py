"""The session's logic, with no socket and no sleep."""

import json

import pytest

from client import errors
from client.session import Answer, Connectivity, Session
from protocol import commands
from protocol.codec import encode
from protocol.codes import CloseCode, ErrorCode, Refusal
from protocol.messages import Error, Ok, Welcome
from tests.client.views import view

KEY = "5b" * 16
WELCOME = encode(Welcome(None, 1, "KXQTB", "ada", "secret", repeatable=("choose", "deal", "explain")))


def new_session():
    return Session(commands.Join("KXQTB", "Ada", key=KEY))


def seated():
    session = new_session()
    session.receive(encode(view()))
    session.receive(WELCOME)
    session.take_events()
    return session


def refuse(session, code):
    with pytest.raises(Refusal) as refusal:
        session.receive(encode(Error(None, code, "No.", {})))
    session.failed(refusal.value)


def test_it_joins_once_and_resumes_ever_after():
    assert json.loads(new_session().first_frame())["type"] == "join"
    session = seated()
    session.closed(CloseCode.RESTARTING)
    assert json.loads(session.first_frame()) == {
        "type": "resume",
        "token": "secret",
        "reconnect": True,
        "key": KEY,
    }


def test_answers_go_to_their_commands():
    session = seated()
    first, second = session.submit(commands.Swap()), session.submit(commands.Start())
    session.take_frames()
    session.receive(encode(Ok(first)))
    session.receive(
        encode(Error(None, "not_ready", "Nobody is here.", {"missing": ["volunteer"]}, "empty", {"count": 0}))
    )
    accepted, refused = session.take_events()
    assert accepted == Answer(first, Ok(first))
    assert (refused.id, type(refused.outcome)) == (second, errors.NotReady)
    assert refused.outcome.details == {"missing": ["volunteer"]}
    assert (refused.outcome.key, refused.outcome.values) == ("empty", {"count": 0})


@pytest.mark.parametrize(
    "command",
    [commands.Choose(1, ("AS",)), commands.Deal(1), commands.Explain(1, 1)],
    ids=lambda command: command.type,
)
def test_an_unanswered_command_that_the_welcome_lists_is_repeated_unchanged_and_first(command):
    session = seated()
    session.submit(command)
    (sent,) = session.take_frames()
    session.closed(None)
    session.submit(commands.Swap())
    assert session.take_frames() == []
    session.receive(WELCOME)
    again, later = session.take_frames()
    assert again == sent
    assert json.loads(later)["type"] == "swap"


@pytest.mark.parametrize(
    "command",
    [commands.Start(), commands.Swap(), commands.Pass(1), commands.Reveal(1), commands.React("👏")],
    ids=lambda command: command.type,
)
def test_any_other_fails_once_the_view_can_show_what_happened(command):
    session = seated()
    id = session.submit(command)
    session.take_frames()
    session.closed(None)
    assert session.take_events() == [Connectivity(online=False)]
    session.receive(encode(view("choosing")))
    session.receive(WELCOME)
    fresh, back, answer = session.take_events()
    assert (fresh.phase, back) == ("choosing", Connectivity(online=True))
    assert (answer.id, type(answer.outcome)) == (id, errors.Unanswered)
    assert session.take_frames() == []


def test_a_withdrawn_move_is_not_repeated():
    session = seated()
    id = session.submit(commands.Deal(1))
    session.take_frames()
    session.closed(None)
    session.withdraw(id)
    session.receive(WELCOME)
    assert session.take_frames() == []


@pytest.mark.parametrize("code", [None, 1001, 1006, 1011, *CloseCode])
def test_only_a_final_close_ends_it(code):
    session = seated()
    session.closed(code)
    assert isinstance(session.ended, errors.Closed) == (code in (1000, 4001, 4002, 4003))


def test_a_final_close_fails_waiting_and_later_commands():
    session = seated()
    id = session.submit(commands.Deal(1))
    session.closed(CloseCode.KICKED)
    assert session.take_events() == [Answer(id, session.ended)]
    with pytest.raises(errors.Kicked):
        session.submit(commands.Ping())


@pytest.mark.parametrize(("command", "code"), [(commands.Leave(), 1000), (commands.Close(), 4003)])
def test_the_close_that_a_command_asks_for_answers_it(command, code):
    session = seated()
    id = session.submit(command)
    session.take_frames()
    session.closed(code)
    assert session.take_events() == [Answer(id, Ok(id))]


def test_leaving_ends_it_without_waiting_for_the_close():
    session = seated()
    id = session.submit(commands.Leave())
    session.take_frames()
    session.receive(encode(Ok(id)))
    assert type(session.ended) is errors.Closed


def test_an_unanswered_join_is_sent_again_with_its_key():
    session = new_session()
    first = session.first_frame()
    session.closed(None)
    assert session.ended is None and session.first_frame() == first and KEY in first


@pytest.mark.parametrize("code", ["unavailable", "rate_limited"])
def test_a_busy_server_gets_a_few_tries_to_enter_and_any_number_to_resume(code):
    newcomer, member = new_session(), seated()
    refuse(newcomer, code)
    assert newcomer.ended is None
    member.closed(None)
    for _ in range(20):
        refuse(newcomer, code)
        refuse(member, code)
    assert (newcomer.ended.code, member.ended) == (code, None)


def test_a_dead_token_ends_it():
    session = seated()
    session.closed(None)
    refuse(session, "bad_token")
    assert isinstance(session.ended, errors.BadToken)


def test_delays_grow_to_a_cap_with_jitter_and_start_again_after_a_welcome():
    session, longest = seated(), []
    for _ in range(2000):
        session.closed(None)
        longest.append(session.retry_delay(1))
    assert longest[:6] == [0.5, 1, 2, 4, 8, 8]
    assert (session.retry_delay(0), longest[-1]) == (2, 8)
    session.receive(WELCOME)
    session.closed(None)
    assert session.retry_delay(1) == 0.5


def test_a_repeated_view_and_an_unknown_message_are_not_news():
    session = seated()
    session.receive(encode(view()))
    session.receive('{"type": "fireworks"}')
    assert session.take_events() == []


@pytest.mark.parametrize("card", ["A" * 5000, "\udcff"], ids=["oversized", "surrogate"])
def test_a_command_that_cannot_be_sent_is_refused_at_once(card):
    session = seated()
    with pytest.raises(errors.BadMessage):
        session.submit(commands.Call(card, round=1))
    assert session.take_frames() == []


def test_every_code_has_a_public_exception_and_a_new_code_is_a_plain_refusal():
    for code in ErrorCode:
        name = type(errors.refusal_for(Error(1, code, "No.", {}))).__name__
        assert name == code.title().replace("_", "")
        assert name in errors.__all__
    assert type(errors.refusal_for(Error(1, "too_sparkly", "No.", {}))) is Refusal


def test_the_host_password_goes_only_to_a_server_that_asks_for_it():
    session = Session(commands.Create("Ada", "magician", password="sesame"))
    assert "sesame" not in session.first_frame()
    session.failed(errors.NotAllowed("not_allowed", "No.", password="missing"))
    assert json.loads(session.first_frame())["password"] == "sesame"
    session.failed(errors.NotAllowed("not_allowed", "No.", password="wrong"))
    assert isinstance(session.ended, errors.NotAllowed)


def test_no_repr_shows_a_token_a_ticket_or_the_hosts_secret():
    for message in (
        Welcome(None, 1, "KXQTB", "ada", "sesame"),
        Ok(1, ticket="sesame"),
        view(secret="sesame"),
    ):
        assert "sesame" not in repr(message) and b"sesame" in encode(message)
