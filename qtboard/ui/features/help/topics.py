"""The text of the Help pages on using the window."""

from qtboard.match.manual import HelpTopic, paragraph
from qtboard.phrases import phrase

_SHOOTING = (
    paragraph(
        phrase("Help", "Aim"),
        phrase(
            "Help",
            "Click the far end of the table where you want the weight to go. Drag the weight up or down to start from"
            " another line. The wheel adds spin.",
        ),
    ),
    paragraph(
        phrase("Help", "Pull and let go"),
        phrase(
            "Help",
            "Press on the weight, pull it back along the scale, and let go. Green reaches the scoring bands, and orange"
            " is for knocking weights off. A mark shows your last shot. Shift makes the pull finer, and Esc calls it"
            " off.",
        ),
    ),
    paragraph(
        phrase("Help", "Flick, or type"),
        phrase(
            "Help",
            "You can also push the weight forwards and release it on the move. Or line the shot up with the keys, or"
            " type exact numbers under the table, and press Enter.",
        ),
    ),
    paragraph(
        phrase("Help", "Your hand is not perfect"),
        phrase(
            "Help",
            "The path and the ring show a perfect shot. In a match your hand adds a small error, which the dashed oval"
            " shows. It is a setting, and there is none in practice. The View menu turns each aid off.",
        ),
    ),
)

_STEERING = (
    paragraph(
        phrase("Help", "Steer"),
        phrase(
            "Help",
            "Click the table to start. Your mallet follows the pointer, with no button held, and stays still while the"
            " pointer is off the table. When you serve, click in your half to place the puck.",
        ),
    ),
    paragraph(
        phrase("Help", "Two people"),
        phrase("Help", "The second person steers with the arrow keys, and holds Shift to strike."),
    ),
    paragraph(
        phrase("Help", "Pause and blower"),
        phrase(
            "Help",
            "Space pauses, and so does turning to another window. Play goes on after a countdown. The wheel changes"
            " the blower, even in a rally.",
        ),
    ),
)

_MATCHES = (
    paragraph(
        phrase("Help", "A new match"),
        phrase(
            "Help",
            "The Game menu starts a match of any game: against the computer at four levels, between two people, or"
            " between two computers.",
        ),
    ),
    paragraph(
        phrase("Help", "Nothing is lost"),
        phrase(
            "Help",
            "A match is saved as you play, and the Game menu lists those that you left. Save one as a file to keep it"
            " for good, or export a picture, a video or a table of numbers.",
        ),
    ),
    paragraph(
        phrase("Help", "Change the rules"),
        phrase(
            "Help",
            "A regime is one whole set of rules, table and surface. Change it in the dock at any time: each setting"
            " says when it takes effect. The Regime menu saves it as your own, and prints its rules card.",
        ),
    ),
    paragraph(
        phrase("Help", "Where a number comes from"),
        phrase(
            "Help",
            "Each setting has a badge: from a rule, from a maker, measured, derived, or chosen because nobody"
            " publishes it. To match a real table, the Regime menu takes stopwatch readings or filmed tracks.",
        ),
    ),
)

_ANALYSIS = (
    paragraph(
        phrase("Help", "The replay"),
        phrase(
            "Help",
            "Drag the timeline or a plot to go back, or click a ruling in the log. The score and the rules show as"
            " they were then. Playing on from there starts a new line, and the old one is kept.",
        ),
    ),
    paragraph(
        phrase("Help", "The plots"),
        phrase(
            "Help",
            "They show each body's speed and spin through the shot or rally, in its colour, with contacts marked.",
        ),
    ),
    paragraph(
        phrase("Help", "The Analysis menu"),
        phrase(
            "Help",
            "The coach suggests shots and reviews a match. Practice lets you set up any position and play it again and"
            " again. A what-if plays a shot once more with one thing changed. Games between computers show whether a"
            " house rule is fair.",
        ),
    ),
)

TOPICS = (
    HelpTopic(phrase("Help", "Shooting a weight"), _SHOOTING),
    HelpTopic(phrase("Help", "Playing with a mallet"), _STEERING),
    HelpTopic(phrase("Help", "Matches and regimes"), _MATCHES),
    HelpTopic(phrase("Help", "Replay and analysis"), _ANALYSIS),
)
