"""Real `fifthcard` processes in a room, on pipes or on a terminal."""

import os
import re
import threading

from tests.harness.waiting import PATIENCE
from tests.terminal.command import start

_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\r")


class ClientProcess:
    """`raw` is all that it has written to either stream, and `text` the same without terminal codes."""

    def __init__(self, process, keyboard, screen):
        self.process = process
        self.raw = b""
        self._keyboard = keyboard
        self._matched = 0
        self._finished = False
        self._news = threading.Condition()
        self._reader = threading.Thread(target=self._read, args=[screen], daemon=True)
        self._reader.start()

    @classmethod
    def piped(cls, *arguments, lines=None):
        """With `lines`, that is the whole input. Without, the input stays open."""
        (stdin, keyboard), (screen, stdout) = os.pipe(), os.pipe()
        process = start(arguments, (stdin, stdout, stdout))
        os.close(stdin)
        os.close(stdout)
        guest = cls(process, os.fdopen(keyboard, "wb", 0), os.fdopen(screen, "rb", 0))
        if lines is not None:
            guest.type(lines)
            guest.end_input()
        return guest

    @classmethod
    def at_terminal(cls, *arguments, **changes):
        import termios

        ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, (50, 120))
        changes |= {"TERM": "xterm-256color", "COLUMNS": "120", "PROMPT_TOOLKIT_NO_CPR": "1"}
        process = start(arguments, [theirs] * 3, **changes)
        os.close(theirs)
        return cls(process, os.fdopen(os.dup(ours), "wb", 0), os.fdopen(ours, "rb", 0))

    @property
    def text(self):
        return _ESCAPES.sub("", self.raw.decode(errors="ignore"))

    def type(self, keys):
        self._keyboard.write(keys if isinstance(keys, bytes) else keys.encode())

    def end_input(self):
        self._keyboard.close()

    def expect(self, pattern):
        """Wait for the pattern, after the last one that was found, and give its last group."""

        def search():
            return re.compile(pattern).search(self.text, self._matched)

        with self._news:
            self._news.wait_for(lambda: search() or self._finished, PATIENCE)
            found = search()
        assert found, f"{pattern!r} never came:\n{self.text}"
        self._matched = found.end()
        return found[found.re.groups]

    def link(self):
        return self.expect(r"Invitation: (\S+)\n")

    def status(self):
        self._reader.join(PATIENCE)
        assert self._finished, f"it did not exit:\n{self.text}"
        assert "Traceback" not in self.text, self.text
        return self.process.wait(PATIENCE)

    def dismiss(self):
        self.process.kill()
        self.process.wait()
        self.end_input()

    def _read(self, screen):
        with screen:
            while not self._finished:
                try:
                    data = screen.read(65536)
                except OSError:  # How Linux ends a terminal's output.
                    data = b""
                with self._news:
                    self.raw += data
                    self._finished = not data
                    self._news.notify_all()
