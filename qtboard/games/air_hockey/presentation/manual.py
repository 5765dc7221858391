"""Air hockey in Help."""

from qtboard.core.phrases import phrase
from qtboard.match.reports import HelpTopic, paragraph

_GAME = (
    paragraph(
        phrase("AirHockeyHelp", "The idea"),
        phrase(
            "AirHockeyHelp",
            "Strike the puck into the far goal, and keep it out of yours. A computer opponent sees the puck and your"
            " mallet one reaction time late, and judges a bank shot worse than a straight one. The champion's 90 ms"
            " is faster than any person: a world champion puts the limit at 120 ms.",
        ),
    ),
    paragraph(
        phrase("AirHockeyHelp", "Shots"),
        phrase(
            "AirHockeyHelp",
            "A hard shot arrives before anyone can react, so attack is hiding the shot. Keep the puck moving in a"
            " drift, and play every shot from one wind-up. A cross goes straight to the far corner, and a cut, struck"
            " off centre, to the other. An under is a bank that passes behind the defender's mallet, and an over"
            " passes in front. A time delay is a pause between the wind-up and the shot.",
        ),
    ),
    paragraph(
        phrase("AirHockeyHelp", "The triangle defence"),
        phrase(
            "AirHockeyHelp",
            "Stand about 8 inches out, where one mallet covers both corners, and shift with the puck. For a bank, pull"
            " back to the corner of the goal on that rail's side. Click a goal in the referee's log to see why it"
            " went in.",
        ),
    ),
    paragraph(
        phrase("AirHockeyHelp", "Why there is no crease"),
        phrase(
            "AirHockeyHelp",
            "The rulebook marks no area in front of the goal, so your mallet may stand anywhere in your half. Parking"
            " it in the goal does not close it: the mouth is three mallets wide, with room for the puck on each side.",
        ),
    ),
    paragraph(
        phrase("AirHockeyHelp", "Topping"),
        phrase(
            "AirHockeyHelp",
            "Bringing a tilted mallet down on the puck is topping, a foul (I.8) that gives the other side the puck."
            " To stop the puck legally, draw the mallet back as it arrives.",
        ),
    ),
    paragraph(
        phrase("AirHockeyHelp", "Rule numbers"),
        phrase(
            "AirHockeyHelp",
            "The referee follows the rules of the United States Air Hockey Association (USAA): I.10 is section I,"
            " rule 10. Fouls that a pointer cannot commit, such as palming, are called from the Referee menu.",
        ),
    ),
    paragraph(
        phrase("AirHockeyHelp", "History"),
        phrase(
            "AirHockeyHelp",
            "Engineers at Brunswick developed the game from 1969 to 1972. The holes and the goal of this table follow"
            " that company's patents, and its rules are the USAA's of 2020.",
        ),
    ),
)

_PHYSICS = (
    paragraph(
        phrase("AirHockeyHelp", "The air cushion"),
        phrase(
            "AirHockeyHelp",
            "Air from the holes lifts the puck on a film a fraction of a millimetre thick. More pressure lifts it"
            " higher, and it glides further. With too little it lands and slides.",
        ),
    ),
    paragraph(
        phrase("AirHockeyHelp", "Rails and mallets"),
        phrase(
            "AirHockeyHelp",
            "A rail takes some of the puck's speed, and its friction gives spin. A very hard hit on a rail sends the"
            " puck off the table. A mallet chases your pointer with a top speed, so a slow hand gives a soft touch.",
        ),
    ),
    paragraph(
        phrase("AirHockeyHelp", "How far to trust it"),
        phrase(
            "AirHockeyHelp",
            "The puck's drag is the mean of two rates measured on a smaller robot table, which may have been tilted."
            " Shear in the film explains only 5 % of it: scaling all of it with the gap is a modelling choice.",
        ),
        phrase(
            "AirHockeyHelp",
            "The air drag on the rim is a flat plate's, which is too high. The decay of spin comes from a simulator,"
            " not a measurement. Real goal mouths may be anywhere from 10.5 to 13.5 inches wide.",
        ),
    ),
    paragraph(
        phrase("AirHockeyHelp", "Limits"),
        phrase(
            "AirHockeyHelp",
            "The model is flat, so the puck never flies, flips or bounces out of the goal. Officials, interference"
            " (IV.5), noise (VI.10) and one maker's rule on the face-off circle are not modelled.",
        ),
    ),
)

TOPICS = (
    HelpTopic(phrase("AirHockeyHelp", "About air hockey"), _GAME),
    HelpTopic(phrase("AirHockeyHelp", "Physics of the puck"), _PHYSICS),
)
