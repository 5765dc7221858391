"""Table shuffleboard in Help."""

from qtboard.core.phrases import phrase
from qtboard.match.reports import HelpTopic, paragraph

_GAME = (
    paragraph(
        phrase("ShuffleboardHelp", "Which shuffleboard?"),
        phrase(
            "ShuffleboardHelp",
            "This is the table game: you slide metal weights by hand down a waxed plank. The game that dictionaries"
            " call shuffleboard, played with cues on a deck or a court, is a different one, and is not here.",
        ),
    ),
    paragraph(
        phrase("ShuffleboardHelp", "The idea"),
        phrase(
            "ShuffleboardHelp",
            "Leave your weights nearer the far end than any of your opponent's, without falling off. You may knock"
            " theirs off, or leave one of yours short as a guard. The last shot of a frame, the hammer, is an"
            " advantage, since nobody can answer it.",
        ),
    ),
    paragraph(
        phrase("ShuffleboardHelp", "The games"),
        phrase(
            "ShuffleboardHelp",
            "Knock-Off is the tournament game. In Corner every shot must bank off a cushion. The others are house"
            " games, whose rules differ from place to place. You can write your own in the regime dock.",
        ),
    ),
    paragraph(
        phrase("ShuffleboardHelp", "Rule numbers"),
        phrase(
            "ShuffleboardHelp",
            "In Knock-Off the referee cites the tournament code of 2024: the frame (6.3), the delivery (9.19), weights"
            " in play (9.33), short weights (6.4.3), values (6.8.1), hangers (9.17), who scores (6.8), a dead heat"
            " (7.1.1.1), the hammer (9.15), the shot clock (6.4.2), blasting (6.4.6) and spin (6.4.7). That code fixes"
            " no target: 15 is from the code of 2018 (5.1).",
        ),
    ),
    paragraph(
        phrase("ShuffleboardHelp", "History"),
        phrase("ShuffleboardHelp", "It descends from the shovelboard of Tudor England: a folk game that nobody owns."),
    ),
)

_PHYSICS = (
    paragraph(
        phrase("ShuffleboardHelp", "Sliding"),
        phrase(
            "ShuffleboardHelp",
            "Friction slows a weight at a steady rate, so twice the speed slides four times as far. Faster wax means"
            " less friction.",
        ),
    ),
    paragraph(
        phrase("ShuffleboardHelp", "Spin"),
        phrase(
            "ShuffleboardHelp",
            "Sliding and spin share the same friction, and end together. Spin makes a weight run slightly further. It"
            " does not curl it.",
        ),
    ),
    paragraph(
        phrase("ShuffleboardHelp", "The plank's shape"),
        phrase(
            "ShuffleboardHelp",
            "A well-set plank is concave by about a sheet of paper, so weights drift towards the middle, and more so"
            " on fast wax.",
        ),
    ),
    paragraph(
        phrase("ShuffleboardHelp", "Contacts and edges"),
        phrase(
            "ShuffleboardHelp",
            "Weights bounce off each other with some loss, and pass on no spin. A weight falls the instant its centre"
            " leaves the plank, so it can hang over by just under half its width.",
        ),
    ),
    paragraph(
        phrase("ShuffleboardHelp", "Limits"),
        phrase(
            "ShuffleboardHelp",
            "Nobody publishes the friction of wax or the bounce of weights, so qtboard chose them. The concavity is"
            " inferred from a maker's test with paper. The wax is even and never wears, and weights do not rock or"
            " jump. Officials and foot faults are not modelled.",
        ),
    ),
)

TOPICS = (
    HelpTopic(phrase("ShuffleboardHelp", "About table shuffleboard"), _GAME),
    HelpTopic(phrase("ShuffleboardHelp", "Physics of the plank"), _PHYSICS),
)
