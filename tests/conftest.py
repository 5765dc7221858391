import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give each test a user folder of its own."""
    monkeypatch.setenv("QTBOARD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
