import re
import tomllib

import pytest

from qtboard.games import GAMES, schema_of
from qtboard.settings.schema import settings_of
from tests.tools.references import ROOT, references


@pytest.mark.parametrize("name", ["CREDITS.txt", "docs/settings.md"])
def test_a_generated_file_is_up_to_date(name):
    path = ROOT / name
    assert path.read_text(encoding="utf-8") == references()[path], "run `python -m tests.tools.references`"


@pytest.mark.parametrize("game", GAMES)
def test_the_reference_has_a_row_for_every_setting(game):
    page = (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")
    for key in settings_of(schema_of(game)):
        section, name = key.split(".")
        assert re.search(rf"### `\[{section}\]`\n\n(\|.*\n)*\| `{name}` \|", page), key


def test_the_credits_name_every_library():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    required = project["dependencies"] + [each for extra in project["optional-dependencies"].values() for each in extra]
    libraries = (ROOT / "CREDITS.txt").read_text(encoding="utf-8").partition("\nLIBRARIES\n")[2]
    assert {re.match(r"[\w-]+", each)[0] for each in required} <= set(re.findall(r"[\w-]+", libraries))
