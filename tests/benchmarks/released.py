"""Imports modules of an earlier release from a checkout of it, although its package has the same name as this one."""

import contextlib
import sys
from unittest import mock


@contextlib.contextmanager
def importing_from(checkout):
    ours = {name: sys.modules.pop(name) for name in list(sys.modules) if name.partition(".")[0] == "qtboard"}
    try:
        with mock.patch.object(sys, "path", [str(checkout), *sys.path]):
            yield
    finally:
        sys.modules.update(ours)
