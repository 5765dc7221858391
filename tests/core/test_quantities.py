import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtboard.core.errors import InputError
from qtboard.core.quantities import read_quantity, write_quantity
from qtboard.core.units import ANGLE, LENGTH, MASS, PLAIN, PRESSURE, SIZE, SPEED, TIME


@pytest.mark.parametrize(
    "text",
    ["20 ft 8 in", "20ft8in", "20' 8\"", "20’ 8”", "20'-8\"", "20' 8", "20 Feet 8 Inches", "248 IN.", "6,2992 m"],
)
def test_a_tournament_plank_is_one_number_however_it_is_typed(text):
    assert read_quantity(text, LENGTH) == 6.2992


@pytest.mark.parametrize(
    ("text", "dimension", "value"),
    [
        ("2 5/16 in", SIZE, 0.0587375),
        ("2-5/16 in", SIZE, 0.0587375),
        ("2⅛ in", SIZE, 0.053975),
        ("−0.2\u00a0mm", SIZE, -0.0002),
        (".5 in", SIZE, 0.0127),
        ("0.4 kPa", PRESSURE, 400),
        ("0,400 kPa", PRESSURE, 400),
        ("1 600 Pa", PRESSURE, 1600),
        ("6e-2", PLAIN, 0.06),
        ("6 %", PLAIN, 0.06),
        ("90°", ANGLE, math.pi / 2),
        ("1 lb", MASS, 0.45359237),
        ("36 km/h", SPEED, 10),
        ("1 min 30 s", TIME, 90),
        ("0:03.70", TIME, 3.7),
        ("01:30,5", TIME, 90.5),
        ("1:02:05", TIME, 3725),
    ],
)
def test_units_and_fractions(text, dimension, value):
    assert read_quantity(text, dimension) == pytest.approx(value, rel=1e-12)


def test_a_comma_before_three_digits_is_ambiguous_unless_the_language_settles_it():
    with pytest.raises(InputError, match=r"ambiguous; write 1600 or 1\.600"):
        read_quantity("1,600 Pa", PRESSURE)
    assert read_quantity("1,600 kPa", PRESSURE, decimal_comma=True) == 1600


@pytest.mark.parametrize("text", ["", "-", "nan", "inf", "1/0 in", "8 in 20 ft", "1 2", "1.2.3", "3 Pa", "9" * 101])
def test_what_is_not_a_length_is_refused(text):
    with pytest.raises(InputError):
        read_quantity(text, LENGTH)


@pytest.mark.parametrize(("value", "text"), [(5.08, "200 in"), (6.3, "6.3 m"), (1.8288, "6 ft"), (math.pi, None)])
def test_a_length_is_written_in_its_neatest_unit(value, text):
    assert write_quantity(value, LENGTH) == text


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text("0123456789 .,/-+e'\"½ftinm", max_size=12))
def test_any_text_is_a_number_or_is_refused(text):
    try:
        assert isinstance(read_quantity(text, LENGTH), float)
    except InputError as error:
        assert str(error)
