"""The puck's run between contacts, in closed form: dv/dt = −λv − κv² if it floats, and −a − κv² if it slides."""

import math

from qtboard.physics.rink.model import Record, Rink, kernel

# The formulas divide by the drag rates. They are written so as to stay exact down to this one, which stands in for 0.
MIN_DRAG = 1e-12


@kernel.inline
def _rates(rink: Rink) -> tuple[float, float, float]:
    return max(rink.film_drag, MIN_DRAG), max(rink.rim_drag, MIN_DRAG), rink.slide_drag


@kernel.inline
def distance_and_speed(rink: Rink, speed: float, time: float) -> tuple[float, float]:
    """Return the distance that the puck covers in `time` from this speed, and its speed then."""
    film, rim, slide = _rates(rink)
    if slide > 0.0:
        rate = math.sqrt(slide * rim)
        stretched = math.tan(min(rate * time, math.atan(speed * rate / slide))) / rate
        final_speed = max(0.0, (speed - slide * stretched) / (1.0 + rim * speed * stretched))
        return math.log1p(rim * (speed**2 - final_speed**2) / (slide + rim * final_speed**2)) / (2.0 * rim), final_speed
    lost = -math.expm1(-film * time)
    crowding = rim * speed * lost / film
    return math.log1p(crowding) / rim, speed * (1.0 - lost) / (1.0 + crowding)


@kernel
def time_to_slow(rink: Rink, speed: float, final_speed: float) -> float:
    """Return the time in which the puck slows from one speed to a lower one."""
    film, rim, slide = _rates(rink)
    if slide > 0.0:
        rate = math.sqrt(slide * rim)
        return math.atan(rate * (speed - final_speed) / (slide + rim * speed * final_speed)) / rate
    return math.log1p(film * (speed - final_speed) / (final_speed * (film + rim * speed))) / film


@kernel
def time_to_cover(rink: Rink, speed: float, distance: float) -> float:
    """Return the time that the puck takes to travel `distance`, which must be within its range."""
    film, rim, slide = _rates(rink)
    if slide > 0.0:
        square = speed**2 + (speed**2 + slide / rim) * math.expm1(-2.0 * rim * distance)
        return time_to_slow(rink, speed, math.sqrt(max(square, 0.0)))
    return -math.log1p(-film * math.expm1(rim * distance) / (rim * speed)) / film


@kernel.inline
def coast(rink: Rink, puck: Record, time: float) -> None:
    """Advance the puck's position, velocity and spin by a time in which it hits nothing."""
    speed = math.hypot(puck["vx"], puck["vy"])
    if speed > 0.0:
        distance, final_speed = distance_and_speed(rink, speed, time)
        puck["x"] += puck["vx"] * distance / speed
        puck["y"] += puck["vy"] * distance / speed
        puck["vx"] *= final_speed / speed
        puck["vy"] *= final_speed / speed
    decay = max(rink.spin_decay, MIN_DRAG)
    lost = -math.expm1(-decay * time)
    puck["angle"] += puck["spin"] * lost / decay
    puck["spin"] *= 1.0 - lost
