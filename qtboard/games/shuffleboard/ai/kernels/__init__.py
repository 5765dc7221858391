"""The compiled inner loops of the search. They see a regime only as the numbers of a RULEBOOK record."""

from qtboard.physics.compiler import Compiler

kernel = Compiler("games/shuffleboard/ai/kernels")
