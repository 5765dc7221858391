"""The puck's straight run between contacts, in closed form.

Floating, dv/dt = −λv − κv². Sliding, dv/dt = −a − κv².
"""

import math

from qtboard.physics.rink.model import Record, Rink, kernel

# The formulas divide by the drag rates. They are written so as to stay exact down to this one, which stands in for 0.
LEAST_DRAG = 1e-12


@kernel.inline
def _rates(rink: Rink) -> tuple[float, float, float]:
    return max(rink.film_drag, LEAST_DRAG), max(rink.rim_drag, LEAST_DRAG), rink.slide_drag


@kernel
def glide(rink: Rink, speed: float, time: float) -> tuple[float, float]:
    """Return the distance covered in this time, and the speed then."""
    film, rim, slide = _rates(rink)
    if slide > 0.0:
        rate = math.sqrt(slide * rim)
        stretched = math.tan(min(rate * time, math.atan(speed * rate / slide))) / rate
        later = max(0.0, (speed - slide * stretched) / (1.0 + rim * speed * stretched))
        return math.log1p(rim * (speed**2 - later**2) / (slide + rim * later**2)) / (2.0 * rim), later
    lost = -math.expm1(-film * time)
    crowding = rim * speed * lost / film
    return math.log1p(crowding) / rim, speed * (1.0 - lost) / (1.0 + crowding)


@kernel
def time_to_slow(rink: Rink, speed: float, later: float) -> float:
    """Return the time in which the puck slows from one speed to a lower one."""
    film, rim, slide = _rates(rink)
    if slide > 0.0:
        rate = math.sqrt(slide * rim)
        return math.atan(rate * (speed - later) / (slide + rim * speed * later)) / rate
    return math.log1p(film * (speed - later) / (later * (film + rim * speed))) / film


@kernel
def time_to_cover(rink: Rink, speed: float, distance: float) -> float:
    """Return the time that the puck takes over a distance which it is known to cover."""
    film, rim, slide = _rates(rink)
    if slide > 0.0:
        square = speed**2 + (speed**2 + slide / rim) * math.expm1(-2.0 * rim * distance)
        return time_to_slow(rink, speed, math.sqrt(max(square, 0.0)))
    return -math.log1p(-film * math.expm1(rim * distance) / (rim * speed)) / film


@kernel
def coast(rink: Rink, puck: Record, time: float) -> None:
    """Move the puck on by a time in which it meets nothing."""
    speed = math.hypot(puck["vx"], puck["vy"])
    if speed > 0.0:
        distance, later = glide(rink, speed, time)
        puck["x"] += puck["vx"] * distance / speed
        puck["y"] += puck["vy"] * distance / speed
        puck["vx"] *= later / speed
        puck["vy"] *= later / speed
    decay = max(rink.spin_decay, LEAST_DRAG)
    lost = -math.expm1(-decay * time)
    puck["angle"] += puck["spin"] * lost / decay
    puck["spin"] *= 1.0 - lost
