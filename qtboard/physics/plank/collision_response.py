"""Collision response: the impulses between two weights, or a weight and a cushion, singly or many at once."""

from qtboard.physics.plank.collision_detection import MIN_CLOSING_SPEED, separation
from qtboard.physics.plank.integrator import FIRST_STEP_SHARE
from qtboard.physics.plank.model import CUSHION, FALLEN, MAX_CONTACTS, TOUCHING, Body, Contact, Records, World, kernel
from qtboard.physics.wall_collision import rebound

MAX_OVERLAP = 2e-7  # m: a larger overlap is removed when the shot ends
MAX_BOUNCES = 2000  # in one instant; a row of weights that needs more is in inelastic collapse
MAX_SWEEPS = 2000
MAX_NUDGES = 500


@kernel.inline
def separating_speed(world: World, contact: Contact) -> float:
    """Return the speed at which two bodies in contact move apart. It is negative if they approach."""
    body, other = world.bodies[contact.first], world.bodies[contact.second]
    return float((body.vx - other.vx) * contact.nx + (body.vy - other.vy) * contact.ny)


@kernel.inline
def recoil_share(body: Body, other: Body) -> float:
    """Return the share of a change in two weights' relative velocity that falls on `body`, by their masses."""
    return float(other.mass / (body.mass + other.mass))


@kernel
def find_contacts(world: World, contacts: Records, group: int, near: float) -> int:
    """Fill `contacts` with the pairs closer than `near` that chain to a weight in the bit set `group`. Count them."""
    count = done = index = 0
    while group != done:
        if (group & ~done) >> index & 1:
            done |= 1 << index
            body = world.bodies[index]
            for neighbour in range(world.solids):
                other = world.bodies[neighbour]
                dx, dy, reach = body.x - other.x, body.y - other.y, body.radius + other.radius + near
                if (abs(dy) > reach) | (abs(dx) > reach + other.half_x) | (done >> neighbour & 1):
                    continue
                gap, nx, ny = separation(body, other, dx, dy)
                if gap < near and other.state != FALLEN and count < MAX_CONTACTS:
                    contact, sign = contacts[count], 1.0 if index < neighbour else -1.0
                    contact.first, contact.second = min(index, neighbour), max(index, neighbour)
                    contact.gap, contact.nx, contact.ny, contact.speed = gap, sign * nx, sign * ny, 0.0
                    world.may_overlap |= gap < -MAX_OVERLAP
                    group |= int(other.state != CUSHION) << neighbour
                    count += 1
        index = index + 1 if index + 1 < world.weights else 0
    return count


@kernel.inline
def mark_pushed(world: World, contact: Contact) -> None:
    """Mark both weights of a contact as struck, or the weight as banked if the other body is a cushion."""
    body, other = world.bodies[contact.first], world.bodies[contact.second]
    if other.state == CUSHION:
        body.banked = True
    else:
        body.struck = other.struck = True


@kernel
def _bounce(world: World, contact: Contact, elasticity: float) -> None:
    """Apply the collision impulse to one approaching pair, with its restitution scaled by `elasticity` (0 to 1)."""
    body, other = world.bodies[contact.first], world.bodies[contact.second]
    closing = -separating_speed(world, contact)
    contact.speed = max(contact.speed, closing)
    mark_pushed(world, contact)
    world.changed |= 1 << contact.first
    body.step_share = FIRST_STEP_SHARE
    if other.state == CUSHION:
        restitution = elasticity * world.cushion_restitution
        body.vx, body.vy, body.spin = rebound(
            body.vx, body.vy, body.spin, contact.nx, contact.ny, body.radius, restitution, world.cushion_friction
        )
        return
    world.changed |= 1 << contact.second
    other.step_share = FIRST_STEP_SHARE
    change = (1.0 + elasticity * world.restitution) * closing
    gained, lost = recoil_share(body, other) * change, recoil_share(other, body) * change
    body.vx, body.vy = body.vx + gained * contact.nx, body.vy + gained * contact.ny
    other.vx, other.vy = other.vx - lost * contact.nx, other.vy - lost * contact.ny


@kernel.inline
def _first_approaching(world: World) -> int:
    """Return the index of the approaching contact whose bodies have the lowest indices, or -1 if there is none."""
    lowest, lowest_rank = -1, 1 << 16
    for index in range(world.contact_count):
        contact = world.contacts[index]
        rank = contact.first << 8 | contact.second
        if rank < lowest_rank and separating_speed(world, contact) < -MIN_CLOSING_SPEED:
            lowest, lowest_rank = index, rank
    return lowest


@kernel
def resolve_collision(world: World, index: int) -> float:
    """Bounce a weight's chain of contacts, lowest pair first, until none approaches. Return the top closing speed."""
    world.contact_count = find_contacts(world, world.contacts, 1 << index, TOUCHING)
    fastest = 0.0
    for _ in range(MAX_BOUNCES):
        lowest = _first_approaching(world)
        if lowest < 0:
            return fastest
        _bounce(world, world.contacts[lowest], 1.0)
        fastest = max(fastest, world.contacts[lowest].speed)
    # Endless bounces in one instant tend to a common velocity, which inelastic impulses reach sooner.
    for _ in range(MAX_SWEEPS):
        if _first_approaching(world) < 0:
            break
        for number in range(world.contact_count):
            if separating_speed(world, world.contacts[number]) < 0.0:
                _bounce(world, world.contacts[number], 0.0)
    return fastest


@kernel.inline
def keep_on_plank(world: World, index: int) -> None:
    """Clamp a weight's centre to the plank, since collision detection lets it pass an edge by nanometres."""
    body = world.bodies[index]
    body.x = min(max(body.x, 0.0), world.length)
    body.y = min(max(body.y, -0.5 * world.width), 0.5 * world.width)


@kernel
def remove_overlaps(world: World) -> None:
    """Nudge overlapping weights apart at the end of a shot, so that the result is a valid starting position."""
    pushed = 0
    for index in range(world.weights):
        body = world.bodies[index]
        pushed |= int(body.state != FALLEN and (body.struck or body.banked)) << index
    for _ in range(MAX_NUDGES):
        world.may_overlap = False
        for number in range(find_contacts(world, world.links, pushed, -0.5 * MAX_OVERLAP)):
            contact = world.links[number]
            for index, shift in ((contact.first, -0.4 * contact.gap), (contact.second, 0.4 * contact.gap)):
                if index < world.weights:
                    world.bodies[index].x += shift * contact.nx
                    world.bodies[index].y += shift * contact.ny
                    keep_on_plank(world, index)
                    pushed |= 1 << index
        if not world.may_overlap:
            return
