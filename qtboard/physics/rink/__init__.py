"""The air hockey physics engine: a puck and two mallets on a table (the rink).

`step` advances all three, and `free_puck` a puck alone. Between collisions the puck follows a closed-form `trajectory`,
so the rink needs no numerical integrator.
"""
