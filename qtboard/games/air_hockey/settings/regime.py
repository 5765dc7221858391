"""The air hockey regime: all of its settings, the air cushion derived from them, and the checks between them."""

from qtboard.core.errors import InputError
from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import CFM, FLOW, INCH, PRESSURE, SIZE, Quantity
from qtboard.games.air_hockey.settings.equipment import Air, Mallet, Puck, Rails, Table
from qtboard.games.air_hockey.settings.rules import Clocks, Rules
from qtboard.physics.air_cushion import REFERENCE_PRESSURE, film_drag, film_gap, float_pressure, hole_flow, rim_drag
from qtboard.settings.schema import Regime, settings_of

EPSILON = 1e-12  # m: lengths that differ by less are equal
BLOWER_DELIVERY = 350 * CFM  # the maker's figure, with nothing in the way
PANEL_MARGINS = (3 * INCH, 4 * INCH)  # the drilled panel is longer and wider than the playing surface by this much


class AirHockey(Regime):
    game = "air_hockey"
    main_keys = ("air.pressure", "rules.target", "rules.format", "rules.centreline_guard")
    what_if_sections = ("air", "puck", "rails")

    rules: Rules
    air: Air
    puck: Puck
    table: Table
    rails: Rails
    mallet: Mallet
    clocks: Clocks

    @property
    def radius(self) -> float:
        return self.puck.diameter / 2

    @property
    def floating_pressure(self) -> float:
        """The pressure that the blower must exceed to lift the puck."""
        return float_pressure(self.puck.mass, self.radius)

    def gap_at(self, pressure: float) -> float:
        """Return the height at which the puck would float at this blower pressure, or 0 if it would not."""
        air = self.air
        return film_gap(pressure, self.puck.mass, self.radius, air.hole_diameter, air.hole_pitch, air.discharge)

    @property
    def gap(self) -> float:
        """The height at which the puck floats, or 0 if it slides."""
        return self.gap_at(self.air.pressure)

    @property
    def linear_drag(self) -> float:
        """The drag rate λ of the air film, in 1/s, or 0 if the puck slides."""
        return film_drag(self.puck.drag, self.gap_at(REFERENCE_PRESSURE), self.gap)

    @property
    def square_drag(self) -> float:
        """The quadratic drag rate κ of the air on the puck's rim, in 1/m."""
        return rim_drag(self.puck.rim_drag, self.puck.diameter, self.puck.thickness, self.puck.mass)

    @property
    def holes(self) -> int:
        length, width = self.table.length + PANEL_MARGINS[0], self.table.width + PANEL_MARGINS[1]
        return round(length / self.air.hole_pitch) * round(width / self.air.hole_pitch)

    @property
    def flow(self) -> float:
        """The total air flow through the holes, in m³/s."""
        return self.holes * hole_flow(self.air.pressure, self.air.hole_diameter, self.air.discharge)

    @property
    def blockable_mouth(self) -> float:
        """The widest goal that a mallet can close by standing still."""
        return self.mallet.diameter + 2 * self.puck.diameter

    def _error(self, key: str, reason: Phrase) -> InputError:
        value = settings_of(AirHockey)[key].kind.show(self.value(key))
        message = phrase("AirHockey", "{key} is {value}, but {reason}")
        return InputError(message.format(key=key, value=value, reason=reason), key)

    def check(self) -> None:
        if self.floating_pressure >= REFERENCE_PRESSURE:
            diameter = self.puck.diameter * (self.floating_pressure / REFERENCE_PRESSURE) ** 0.5
            reason = phrase(
                "AirHockey", "the puck must float at {pressure}: with this puck.mass it must be wider than {least}"
            ).format(pressure=Quantity(REFERENCE_PRESSURE, PRESSURE), least=Quantity(diameter, SIZE))
            raise self._error("puck.diameter", reason)
        if self.flow > BLOWER_DELIVERY:
            pressure = self.air.pressure * (BLOWER_DELIVERY / self.flow) ** 2
            reason = phrase(
                "AirHockey",
                "the holes would pass {flow} and the blower delivers {delivery}: with them it must be below {most}",
            ).format(
                flow=Quantity(self.flow, FLOW, 3),
                delivery=Quantity(BLOWER_DELIVERY, FLOW, 3),
                most=Quantity(pressure, PRESSURE, 4),
            )
            raise self._error("air.pressure", reason)

        table, pair = self.table, self.puck.diameter + self.mallet.diameter
        if not self.puck.diameter + EPSILON < table.goal_width < table.width + EPSILON:
            reason = phrase("AirHockey", "must be more than puck.diameter, {least}, and at most table.width, {most}")
            least, most = Quantity(self.puck.diameter, SIZE), Quantity(table.width, SIZE)
            raise self._error("table.goal_width", reason.format(least=least, most=most))
        # A mallet must be able to get round a puck, and behind one that is to be served.
        for key, room in (("table.width", 2 * pair), ("table.length", 4 * pair)):
            if float(self.value(key)) < room - EPSILON:
                reason = phrase("AirHockey", "this puck and mallet need at least {least} to play in")
                raise self._error(key, reason.format(least=Quantity(room, SIZE)))
