"""What a game adds to Help. Its rules are not written here: they come from its rules card."""

from typing import NamedTuple

from qtboard.match.reports import Paragraph
from qtboard.phrases import Phrase


class HelpTopic(NamedTuple):
    """A page that a game adds to Help. Its rules are not among these: they come from its rules card."""

    title: Phrase
    paragraphs: tuple[Paragraph, ...]


def paragraph(heading: Phrase, *sentences: Phrase) -> Paragraph:
    return Paragraph(heading, sentences)
