"""The compiled inner loops of the search. They see a regime only as the numbers of a RULEBOOK record."""

from qtboard.physics.compiler import Compiler, KernelDecorators

_decorators = KernelDecorators(Compiler("games/shuffleboard/ai/kernels"))
entry, kernel, inlined = _decorators.entry, _decorators.kernel, _decorators.inlined
