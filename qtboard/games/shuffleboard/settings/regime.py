"""The shuffleboard regime: all of its settings, the lengths derived from them, and the checks between them."""

from itertools import pairwise
from typing import Self

from qtboard.core.errors import InputError
from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import INCH, LENGTH, MASS, Quantity
from qtboard.games.shuffleboard.settings import equipment
from qtboard.games.shuffleboard.settings.rules import Players, Rules, Wording
from qtboard.games.shuffleboard.settings.scoring import Penalties, Scoring
from qtboard.match.players import Side
from qtboard.physics.plank_shape import steepest_slope
from qtboard.settings.schema import Applies, Regime, settings_of

# Lengths that differ by less than this are equal: it absorbs rounding, so that a weight typed onto a line is on it.
EPSILON = 1e-12  # m
MIN_FOUL_GAP = 8 * INCH  # between the two foul lines, as on a 14 ft table
MIN_ROOM = 2  # diameters, across the plank and behind the release line
SHAPE_KEYS = ("surface.crown", "surface.sway", "surface.lean", "surface.warp")


def is_other_end(frame: int) -> bool:
    """Return True for an even frame. Frame 0, the opening lag, is played from the first end."""
    return frame > 0 and frame % 2 == 0


class Shuffleboard(Regime):
    game = "shuffleboard"
    main_keys = ("rules.foul_line", "rules.target", "surface.wax", "surface.shape")
    shown_section = "surface"
    match_keys = ("table.size", "rules.target", "rules.win_by", "players.hand", "players.doubles")
    side_keys = (
        ("players.red_head_start", "players.blue_head_start"),
        ("players.red_extra_point", "players.blue_extra_point"),
    )
    what_if_sections = ("surface", "weights", "cushions")
    partners_key = "players.doubles"

    rules: Rules
    scoring: Scoring
    surface: equipment.Surface
    table: equipment.Table
    cushions: equipment.Cushions
    weights: equipment.Weights
    penalties: Penalties
    players: Players
    wording: Wording

    @property
    def radius(self) -> float:
        return self.weights.diameter / 2

    @property
    def has_unequal_masses(self) -> bool:
        return self.mass_of(Side.RED) != self.mass_of(Side.BLUE)

    def mass_of(self, side: Side) -> float:
        return self.weights.blue_mass if side is Side.BLUE and self.weights.blue_mass else self.weights.mass

    @property
    def shape_sizes(self) -> tuple[float, float, float, float]:
        """The plank's (crown, sway, lean, warp), in metres."""
        return self.surface.crown, self.surface.sway, self.surface.lean, self.surface.warp

    @property
    def slope(self) -> float:
        return steepest_slope(self.table.length, self.table.width, *self.shape_sizes)

    @property
    def foul_distance(self) -> float:
        """How far the two foul lines are from the ends."""
        table = self.table
        if table.length - 2 * table.foul_distance > MIN_FOUL_GAP - EPSILON:
            return table.foul_distance
        return table.length * equipment.FULL_FOUL_DISTANCE / equipment.FULL_LENGTH

    @property
    def foul_x(self) -> float:
        """The x of the line that a weight must wholly pass to be in play."""
        if self.rules.foul_line == "centre":
            return self.table.length / 2
        return self.foul_distance if self.rules.foul_line == "short" else self.table.length - self.foul_distance

    @property
    def release_x(self) -> float:
        """The x of the line behind which a weight must be released."""
        return self.table.one_line if self.rules.release_line == "one_line" else self.foul_distance

    @property
    def has_foul_lines(self) -> bool:
        """True if the rules use either of the two foul lines, so that they are drawn."""
        return self.rules.foul_line != "centre" or self.rules.release_line == "foul_line"

    @property
    def cushion_span(self) -> tuple[float, float]:
        """Where the cushions start and end. The span is empty on a table that has none."""
        return (self.cushions.gap, self.table.length - self.cushions.gap) if self.cushions.fitted else (0.0, 0.0)

    @property
    def best_value(self) -> int:
        scoring = self.scoring
        corner = scoring.corner if scoring.has_corners else 0
        four = scoring.band_four if self.table.has_four_line else 0
        return max(scoring.band_one, scoring.band_two, scoring.band_three, four, scoring.hanger, corner)

    @property
    def extra_points(self) -> tuple[int, int]:
        """What red's and blue's handicaps add to each weight that is worth something."""
        return int(self.players.red_extra_point), int(self.players.blue_extra_point)

    @property
    def least_to_win(self) -> int:
        """The target score, or 0 in a match of a fixed number of frames."""
        return 0 if self.rules.frames else self.rules.target

    @property
    def counts_frames(self) -> bool:
        return bool(self.rules.frames) or self.rules.change_ends

    def in_place_of(self, key: str) -> str:
        return "rules.frames" if key == "rules.target" and self.rules.frames else key

    def in_frame(self, frame: int) -> Self:
        """Return the regime with the plank as the shooters of a frame see it (6.2.2).

        Turning the plank round reverses its lean, and leaves its crown, sway and warp as they are.
        """
        if not (self.rules.change_ends and is_other_end(frame) and self.surface.lean):
            return self
        surface = self.surface.updated(lean=-self.surface.lean)
        return self.updated(surface=surface, rules=self.rules.updated(change_ends=False))

    def in_terms(self, of_weights: Phrase, of_rocks: Phrase) -> Phrase:
        """Return the phrase that suits the regime's terms: "weights and frames" or "rocks and ends"."""
        return of_rocks if self.wording.terms == "rocks" else of_weights

    def when(self, applies: Applies) -> Phrase:
        if applies is Applies.NEXT_FRAME:
            return self.in_terms(applies.label, phrase("Settings", "from the next end"))
        return applies.label

    def check(self) -> None:
        self._check_slope()
        self._check_fittings()
        self._check_mass()
        self._check_lines()
        self._check_room()
        self._check_points()

    def _error(self, key: str, reason: Phrase) -> InputError:
        value = settings_of(Shuffleboard)[key].kind.show(self.value(key))
        message = phrase("Shuffleboard", "{key} is {value}, but {reason}")
        return InputError(message.format(key=key, value=value, reason=reason), key)

    def _check_slope(self) -> None:
        if self.slope < self.surface.friction:
            return

        def slope_of(key: str) -> float:
            alone = (size if other == key else 0.0 for other, size in zip(SHAPE_KEYS, self.shape_sizes, strict=True))
            return steepest_slope(self.table.length, self.table.width, *alone)

        reason = phrase(
            "Shuffleboard",
            "nothing could rest on that plank: its steepest slope, {slope}, must be below surface.friction, {friction}",
        )
        slope = float(f"{self.slope:.3g}")
        raise self._error(max(SHAPE_KEYS, key=slope_of), reason.format(slope=slope, friction=self.surface.friction))

    def _check_fittings(self) -> None:
        if self.rules.bank_required and not self.cushions.fitted:
            reason = phrase("Shuffleboard", "a bank needs cushions, and cushions.fitted is off")
            raise self._error("rules.bank_required", reason)
        if self.rules.release_line == "one_line" and not self.table.has_one_line:
            raise self._error("rules.release_line", phrase("Shuffleboard", "table.has_one_line is off"))
        if self.cushions.fitted:
            self._check_within_half("cushions.gap")

    def _check_mass(self) -> None:
        if 0.0 < self.weights.blue_mass < equipment.MIN_MASS:
            reason = phrase("Shuffleboard", "must be at least {least}, or 0 for the same as weights.mass")
            raise self._error("weights.blue_mass", reason.format(least=Quantity(equipment.MIN_MASS, MASS)))

    def _check_within_half(self, key: str) -> None:
        half = self.table.length / 2
        if float(self.value(key)) > half - EPSILON:
            reason = phrase("Shuffleboard", "must be less than half of table.length, which is {half}")
            raise self._error(key, reason.format(half=Quantity(half, LENGTH)))

    def _check_lines(self) -> None:
        keys = ["table.four_line"] * self.table.has_four_line + ["table.three_line", "table.two_line"]
        keys += ["table.one_line"] * self.table.has_one_line
        for inner, outer in pairwise(keys):
            limit = float(self.value(outer))
            if float(self.value(inner)) > limit - EPSILON:
                reason = phrase(
                    "Shuffleboard", "the lines would be out of order: it must be less than {other}, {limit}"
                )
                raise self._error(inner, reason.format(other=outer, limit=Quantity(limit, LENGTH)))
        self._check_within_half(keys[-1])
        if self.has_foul_lines and float(self.value(keys[-1])) > self.foul_distance - EPSILON:
            reason = phrase(
                "Shuffleboard",
                "the lines would be out of order: on this plank the foul lines are {limit} from the ends",
            )
            raise self._error(keys[-1], reason.format(limit=Quantity(self.foul_distance, LENGTH)))

    def _check_room(self) -> None:
        least = MIN_ROOM * self.weights.diameter
        reason = phrase("Shuffleboard", "that leaves no room to shoot: it must be at least two weights wide, {least}")
        release = "table.one_line" if self.rules.release_line == "one_line" else "table.foul_distance"
        for key, room in (("table.width", self.table.width), (release, self.release_x)):
            if room < least - EPSILON:
                raise self._error(key, reason.format(least=Quantity(least, LENGTH)))

    def _check_points(self) -> None:
        if self.best_value == 0:
            raise self._error("scoring.band_three", phrase("Shuffleboard", "some weight must be worth a point"))
        if self.scoring.qualifier > self.best_value:
            reason = phrase("Shuffleboard", "no weight is worth more than {best}, so nobody could score")
            raise self._error("scoring.qualifier", reason.format(best=self.best_value))
        if self.rules.frames and self.rules.exact_finish:
            reason = phrase("Shuffleboard", "a match of a fixed number of frames has no target. Set rules.frames to 0")
            raise self._error("rules.exact_finish", reason)
        for key in ("players.red_head_start", "players.blue_head_start"):
            if not self.rules.frames and int(self.value(key)) >= self.rules.target:
                reason = phrase("Shuffleboard", "must be less than rules.target, {target}")
                raise self._error(key, reason.format(target=self.rules.target))
