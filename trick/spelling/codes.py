"""The codes that nearly all text is made of, such as `10H`, `♠K` and `🂮`. They are looked up, with no search.

A suit's letter is never joined to a word, since `kings`, `tens` and `aced` are words and not cards.
"""

import re

from trick.card import RANK_CODES, SUIT_CODES, SUITS

FACE_DOWN = "XX"
"""How a line of text writes a card that lies face down."""
CARD_CHARACTER = re.compile("[\U0001f0a1-\U0001f0de]")

RANK_SIGNS = {**{code.lower(): code for code in RANK_CODES}, "t": "10"}
SUIT_SYMBOLS = {
    symbol: code
    for code, symbols in zip(SUIT_CODES, ("♣♧☘🍀", "♦♢◆◇💎", "♥♡❤", "♠♤"), strict=True)
    for symbol in symbols
}
SUIT_LETTERS = {code.lower(): code for code in SUIT_CODES}

CODES = {
    **{
        spelling: rank_code + suit_code
        for rank, rank_code in RANK_SIGNS.items()
        for suit, suit_code in (SUIT_LETTERS | SUIT_SYMBOLS).items()
        for spelling in (rank + suit, suit + rank)
    },
    **{
        spelling: rank + suit_code
        for rank in "AJQK"
        for suit, suit_code in zip(SUITS, SUIT_CODES, strict=True)
        for spelling in (rank.lower() + suit, suit + rank.lower())
    },
    # Unicode has a knight between the jack and the queen, which is neither.
    **{
        chr(0x1F0A1 + 16 * row + column): rank + suit
        for row, suit in enumerate("SHDC")
        for column, rank in enumerate((*RANK_CODES[:11], None, *RANK_CODES[11:]))
        if rank
    },
}
"""Each card, by the `fold` of each of its short spellings."""
