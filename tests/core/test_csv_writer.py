import csv
import math

import numpy as np
import pytest

from qtboard.core.csv_writer import column_heading, format_cell, write_csv
from qtboard.core.errors import InputError


@pytest.mark.parametrize("text", ["=1+1", "+1", "-2+3", "@SUM(A1)", "  =1", "\tx", "＝1"])
def test_text_that_could_be_a_formula_is_marked_as_text(text):
    assert format_cell(text) == "'" + text


def test_a_formula_cannot_hide_behind_another_locales_separator():
    assert format_cell("Ann;=1+1") == "Ann;'=1+1"


@pytest.mark.parametrize(
    ("value", "written"),
    [(-1.5, "-1.5"), (-3, "-3"), (np.float32(0.1), "0.1"), (math.nan, ""), (None, ""), (True, "true"), ("a-b", "a-b")],
)
def test_numbers_and_plain_text_are_written_as_they_are(value, written):
    assert format_cell(value) == written


def test_a_file_reads_back_cell_for_cell(tmp_path):
    write_csv(tmp_path / "a.csv", [[column_heading("x", "m"), column_heading("note", "")], [0.25, 'Zoë, "two"\rlines']])
    with (tmp_path / "a.csv").open(encoding="utf-8", newline="") as file:
        assert list(csv.reader(file)) == [["x (m)", "note"], ["0.25", 'Zoë, "two"\nlines']]


def test_a_missing_folder_gives_a_message(tmp_path):
    with pytest.raises(InputError, match="cannot be written"):
        write_csv(tmp_path / "nowhere" / "a.csv", [["x"]])
