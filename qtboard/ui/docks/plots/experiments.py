"""Five short physics experiments in the Help menu. Each is a scenario, with a question to answer from the plots."""

from functools import partial
from typing import NamedTuple

from qtboard.core.folders import shipped
from qtboard.core.phrases import phrase
from qtboard.games.scenario_files import read_scenarios
from qtboard.play.practice import PracticePosition
from qtboard.ui.docks.plots.panel import PlotsPanel, Question
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.practice.controller import PracticeController
from qtboard.ui.window_layouts import Layout

GROUP = 20  # of the Help menu


class Experiment(NamedTuple):
    scenario: str  # a file in resources/experiments
    channels: tuple[str, ...]
    question: Question


EXPERIMENTS = (
    Experiment(
        "friction",
        ("speed", "x"),
        Question(
            phrase("Lessons", "Friction from a Speed Graph"),
            phrase(
                "Lessons",
                "A weight slides to rest on a level plank. From the slope of its speed, what is the coefficient of"
                " friction?",
            ),
            phrase("Lessons", "Shoot, then press Measure and drag the region's edges along the slide."),
            phrase(
                "Lessons",
                "The speed falls by 0.7355 m/s each second. That is μg, so μ = 0.7355 / 9.807 = 0.075, whatever the"
                " mass.",
            ),
        ),
    ),
    Experiment(
        "head-on",
        ("vx", "px"),
        Question(
            phrase("Lessons", "A Head-On Hit"),
            phrase(
                "Lessons",
                "A weight of 300 g hits one of 600 g head on. Is momentum conserved in the hit? Is energy? What is"
                " the restitution?",
            ),
            phrase("Lessons", "Shoot, then click the ▼ that marks the contact."),
            phrase(
                "Lessons",
                "The momentum is 0.600 kg·m/s before and after. The energy falls from 0.600 to 0.456 J. They close"
                " at 2.0 m/s and part at 1.6 m/s, so the restitution is 0.8.",
            ),
        ),
    ),
    Experiment(
        "glancing",
        ("vx", "vy"),
        Question(
            phrase("Lessons", "A Glancing Hit"),
            phrase(
                "Lessons",
                "A weight hits an equal one off centre, and no energy is lost. From their velocities just after the"
                " hit, at what angle do they part?",
            ),
            phrase(
                "Lessons",
                "Shoot, then click the ▼ that marks the contact. Analysis › Vectors shows the velocities on the table.",
            ),
            phrase(
                "Lessons",
                "At 90°. The two velocities add up to the first, and so do their squares, so they are the sides of a"
                " right triangle. The hit leaves the total momentum across at 0.",
            ),
        ),
    ),
    Experiment(
        "slide-and-spin",
        ("speed", "spin"),
        Question(
            phrase("Lessons", "Slide and Spin End Together"),
            phrase(
                "Lessons",
                "A weight slides and spins. Which stops first? Does it slide for longer than it would with no spin,"
                " which is 2.04 s?",
            ),
            phrase("Lessons", "Shoot, then point at the ends of the curves. Try another spin with Analysis › What If."),
            phrase(
                "Lessons",
                "Both stop at once, after 2.71 s. Slide and spin share one friction, so each lasts longer than"
                " it would alone, and the faster of the two is braked harder.",
            ),
        ),
    ),
    Experiment(
        "drag",
        ("speed",),
        Question(
            phrase("Lessons", "Drag Against Blower Pressure"),
            phrase(
                "Lessons",
                "A puck glides on its air cushion. What share of its speed does it lose each second at a blower"
                " pressure of 400 Pa, and at 150 Pa?",
            ),
            phrase("Lessons", "Launch, and wait 5 s. Set 150 Pa in Analysis › What If, then press Measure."),
            phrase(
                "Lessons",
                "The drag rate is 0.234 /s at 400 Pa, and 0.304 /s at 150 Pa. Less pressure makes a thinner"
                " cushion, and this model takes drag to grow as one over the gap.",
            ),
        ),
    ),
)


def add_physics_experiments(window: MainWindow, practice: PracticeController, plots: PlotsPanel) -> None:
    to_text = window.formatter.format

    def open_(experiment: Experiment) -> None:
        scenario = next(read_scenarios(shipped("resources", "experiments", f"{experiment.scenario}.json")))
        window.layouts.choose(Layout.STUDY)
        window.show_dock("plots")
        window.show_dock("regime")  # in front of the coach, whose lines would cover the table
        practice.open(PracticePosition(scenario.regime, *scenario.set_up()))
        plots.ask(experiment.question, experiment.channels)
        window.show_message(to_text(phrase("Lessons", "The experiment is set up. Its question is beside the plots.")))

    menu = window.menus.add_submenu(Menu.HELP, GROUP, to_text(phrase("Lessons", "Physics &Experiments")))
    for experiment in EXPERIMENTS:
        menu.addAction(to_text(experiment.question.title), partial(open_, experiment))
