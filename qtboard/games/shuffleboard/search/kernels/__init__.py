"""The compiled inner loops of the search. They see a regime only as the numbers of a RULEBOOK record."""

from qtboard.physics.compiler import Compiler, Decorators

_decorators = Decorators(Compiler("games/shuffleboard/search/kernels"))
entry, kernel, small = _decorators.entry, _decorators.kernel, _decorators.small
