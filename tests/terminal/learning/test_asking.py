from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from client.terminal.learning.asking import _typed_lines
from client.terminal.reading import MAX_LINE_CHARACTERS


def test_a_pasted_line_past_the_limit_is_refused_and_the_next_is_read(capsys):
    with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
        keyboard.send_text(f"\x1b[200~{'x' * (MAX_LINE_CHARACTERS + 1)}\x1b[201~\rKS\r")
        assert next(_typed_lines()) == "KS"
    assert "too long" in capsys.readouterr().err
