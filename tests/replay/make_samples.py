"""Writes a sample of the present replay format for each game: `python -m tests.replay.make_samples`.

Run it when FORMAT is raised, and commit the new files. The samples of a released format are never written again,
since they stand for the files that people have. Together they hold every kind of command.
"""

from pathlib import Path

from qtboard.games.regimes import load_regime
from qtboard.match.commands import ApplyPending, PlaceBodies, PlacedBody
from qtboard.match.players import Side
from qtboard.play.practice import PracticePosition
from qtboard.replay import variations
from qtboard.replay.format import archive
from qtboard.replay.format.records import FORMAT
from tests.replay.matches import begin, play

FOLDER = Path(__file__).parent / "samples"
NOTE, NAME = "Zoë’s <b>note</b>, on\ntwo lines", "Another try"


def studied(recording, seconds):
    play(recording, seconds).play(ApplyPending())
    variations.annotate(recording, 1.0, NOTE)
    variations.play_from(recording, seconds * 0.8)
    variations.rename(recording.line, NAME)
    return play(recording, recording.line.duration + 1, seed=2)


def main():
    position = PlaceBodies((PlacedBody(Side.RED, 3.3, 0.1), PlacedBody(Side.BLUE, 3.0, -0.1)), Side.BLUE)
    for name, recording in {
        "knock-off": studied(begin("knock-off"), 38),
        "corner": studied(PracticePosition(load_regime("corner"), position).recording(), 12),
        "air-hockey": studied(begin("air-hockey"), 15),
    }.items():
        archive.save(FOLDER / f"{name}-{FORMAT}.qtreplay", recording)


if __name__ == "__main__":
    main()
