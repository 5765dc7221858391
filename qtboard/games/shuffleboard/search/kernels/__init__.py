"""The compiled part of the search. It knows a regime only as the numbers of a rulebook record."""

from qtboard.physics.compiler import Compiler, Decorators

_decorators = Decorators(Compiler("games/shuffleboard/search/kernels"))
entry, kernel, small = _decorators.entry, _decorators.kernel, _decorators.small
