"""Measures a plank: the wax's friction, and the shape."""

from qtboard.analysis.fitting.method import CalibrationMethod
from qtboard.analysis.fitting.shuffleboard.filmed import MIN_SPEED, analyse_segments
from qtboard.analysis.fitting.shuffleboard.model import motion_on_table
from qtboard.analysis.fitting.shuffleboard.timed import stopwatch_experiments

METHOD = CalibrationMethod(MIN_SPEED, motion_on_table, analyse_segments, stopwatch_experiments)
