"""Units of measure, as SI values."""

GRAVITY = 9.80665  # m/s²
INCH = 0.0254  # m
FOOT = 12 * INCH
POUND = 0.45359237  # kg
OUNCE = POUND / 16
CFM = FOOT**3 / 60  # m³/s
