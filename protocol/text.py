"""The one place where the bytes of a file or a pipe become text."""

from collections.abc import Iterable, Iterator

import webencodings  # type: ignore[import-untyped]

from trick.words import Text

NOT_TEXT = Text("terminal.file.notText")


def decode_text(chunks: Iterable[bytes], errors: str = "strict") -> Iterator[str]:
    """UTF-8, or UTF-16 with its byte-order mark. It waits for three bytes. Raises `UnicodeError` if strict."""
    text: Iterator[str] = webencodings.iter_decode(chunks, "utf-8", errors)[0]
    return text
