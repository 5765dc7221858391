"""Measures a rink: the puck's drag and spin decay, and the rails' restitution and friction."""

from qtboard.analysis.fitting.air_hockey.filmed import SLOWEST, study
from qtboard.analysis.fitting.air_hockey.model import on_table
from qtboard.analysis.fitting.air_hockey.timed import exercises
from qtboard.analysis.fitting.method import Method

METHOD = Method(SLOWEST, on_table, study, exercises)
