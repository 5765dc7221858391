"""Measures a rink: the puck's drag and spin decay, and the rails' restitution and friction."""

from qtboard.analysis.fitting.air_hockey.filmed import MIN_SPEED, analyse_segments
from qtboard.analysis.fitting.air_hockey.model import motion_on_table
from qtboard.analysis.fitting.air_hockey.timed import stopwatch_experiments
from qtboard.analysis.fitting.method import CalibrationMethod

METHOD = CalibrationMethod(MIN_SPEED, motion_on_table, analyse_segments, stopwatch_experiments)
