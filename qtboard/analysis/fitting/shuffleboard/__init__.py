"""Measures a plank: the wax's friction, and the shape."""

from qtboard.analysis.fitting.method import Method
from qtboard.analysis.fitting.shuffleboard.filmed import SLOWEST, study
from qtboard.analysis.fitting.shuffleboard.model import on_table
from qtboard.analysis.fitting.shuffleboard.timed import exercises

METHOD = Method(SLOWEST, on_table, study, exercises)
