"""Guides, which walk someone who has never heard of the trick through a live hand. They ask, and do not tell.

Their words are in the catalogue's groups `guide`, `trick` and `term`.
"""

from trick.learning.guide.quizzing import quiz
from trick.learning.guide.scripts import assistant_guide, guide_to, magician_guide
from trick.learning.guide.walk import Ask, Choice, Guide, Position, Slip

__all__ = [
    "Ask",
    "Choice",
    "Guide",
    "Position",
    "Slip",
    "assistant_guide",
    "guide_to",
    "magician_guide",
    "quiz",
]
