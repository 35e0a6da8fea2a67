from collections import Counter

from trick.almanac import calendar, sixes, solutions

SEQUENCES = solutions()


def test_the_sixteen_sequences_agree_on_the_sixes():
    assert len(set(SEQUENCES)) == len(SEQUENCES) == 16
    assert [f"{day:%m-%d}" for day in sixes(SEQUENCES)] == ["04-09", "05-14", "06-18", "11-26"]
    assert any(s[:8] == (3, 11, 7, 7, 12, 2, 9, 5) and s[-6:] == (6, 8, 1, 13, 13, 1) for s in SEQUENCES)


def test_every_sequence_obeys_the_rules():
    powers = {root**power for root in range(20) for power in (2, 3)}
    for values in SEQUENCES:
        assert Counter(values) == dict.fromkeys(range(1, 14), 4)
        kings = [week for week, value in enumerate(values) if value == 13]
        assert (kings[1] - kings[0], kings[3] - kings[2]) == (1, 1)
        sundays = calendar(values)
        assert {sunday.day.isoweekday() for sunday in sundays} == {7}
        assert all(s.left == (s.day.replace(month=12, day=31) - s.day).days for s in sundays[1::2])
        assert all(s.left in powers or str(s.left) == str(s.left)[::-1] for s in sundays[::2])
