import pytest
from hypothesis import given
from hypothesis import strategies as st

from trick import Card, CardError, parse_card
from trick.card import CARDS
from trick.deck import DECKS, NUMBERED, STANDARD

SPELLINGS = {
    "10H": ["10H", "10h", "TH", "th", "H10", "ten of hearts", "10 ♥", "10❤️", "１０Ｈ", "🂺"],
    "KS": ["K♠", "K♤", "♠K", "K♠️", "king of spades", "King Spades", "KING OF SPADES", "\ufeffks\r\n", "🂮"],
    "7H": ["seven of hearts", "7 of hearts", "seven\u00a0of\u00a0hearts", " 7h "],
    "JC": ["knight of clubs", "jack clubs", "🃛"],
    "QD": ["🃍", "Q♦", "queen of diamond"],
}


@pytest.mark.parametrize(("code", "text"), [(c, t) for c, texts in SPELLINGS.items() for t in texts])
def test_a_spelling_works_alone_and_in_a_list(code, text):
    assert STANDARD.card(text) == code
    assert STANDARD.parse(f"AC {text} 2D") == ("AC", code, "2D")


def test_every_card_reads_back_from_its_name():
    assert [parse_card(str(card)) for card in CARDS.values()] == list(CARDS.values())
    assert parse_card("a♠") == Card("ace", "spades")


@pytest.mark.parametrize(
    "line",
    ["KS 7H 10D", "KS,7H,10D,", "KS; 7H;\t10D\r\n", "\ufeff KS\u00a07H  10D", '["KS", "7H", "10D"]', "🂮🂷🃊"],
)
def test_separators(line):
    assert STANDARD.parse(line) == ("KS", "7H", "10D")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("KS 1H", "'1H' is not a card. Did you mean AH or 10H?"),
        ("KS 1OH", "Did you mean 10H"),
        ("AC kign of spades", "'kign of spades' is not a card. Did you mean KS"),
        ("queen harts AC", "'queen harts' is not a card. Did you mean QH"),
        ("KS zz", "'zz' is not a card. Write a rank and a suit"),
        ("7 KS", "'7' is not a card"),
        ("KS king of spades", "KS is there twice"),
        ("\x1b[31m", "'\\x1b' is not a card"),
        ("🃏", "'🃏' is not a card"),
    ],
)
def test_it_never_guesses(line, said):
    with pytest.raises(CardError) as caught:
        STANDARD.parse(line)
    assert said in str(caught.value)


def test_the_numbered_deck():
    assert NUMBERED.parse("59, 87;007 １２４") == ("59", "87", "7", "124")
    for text in ("0", "125", "-3", "KS", "1.5"):
        with pytest.raises(CardError, match="numbered 1 to 124"):
            NUMBERED.parse(text)


def test_face_down_cards():
    assert STANDARD.parse_faces("xx KC XX") == STANDARD.parse_faces([None, "kc", "XX"]) == (None, "KC", None)


PIECES = st.sampled_from(
    [*"AKT10972schd♠♥ ,;\t\ufeff\ufe0f🂡", "of", " of ", "king", "spades", "xx", "\ud800"]
)


@given(st.text() | st.lists(PIECES).map("".join), st.sampled_from(list(DECKS.values())))
def test_any_text_gives_cards_or_a_printable_card_error(text, deck):
    try:
        faces = deck.parse_faces(text)
    except CardError as error:
        message = str(error)
    else:
        message = ""
        assert all(face is None or face in deck for face in faces)
    assert message.isprintable()
