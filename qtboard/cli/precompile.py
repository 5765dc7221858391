"""`python -m qtboard.cli.precompile` compiles every game's kernels, and shows its progress. run.py calls it."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from qtboard.cli.output import progress
from qtboard.core.folders import PACKAGE
from qtboard.core.performance import cpu_count
from qtboard.games import GAMES
from qtboard.games.precompile import Part, command_for, parts_of


def compile_all() -> bool:
    """Compile each part in a process of its own, and return whether all succeeded."""
    parts = sorted(parts_of(*GAMES), key=lambda part: part.name)  # the engines first, which take longest
    done = dict.fromkeys(parts, 0)
    total = sum(part.size() for part in parts)
    print("Compiling the physics.", file=sys.stderr)
    with progress("Kernels", total) as show, ThreadPoolExecutor(cpu_count()) as pool:

        def compile_part(part: Part) -> bool:
            with subprocess.Popen(command_for(part), cwd=PACKAGE.parent, stdout=subprocess.PIPE) as child:
                for line in child.stdout or ():
                    done[part] = int(line.split()[0])
                    show(sum(done.values()))
            return child.returncode == 0

        return all(list(pool.map(compile_part, parts)))


if __name__ == "__main__":
    sys.exit(not compile_all())
