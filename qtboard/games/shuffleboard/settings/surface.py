"""The wax on the plank, and its shape."""

from typing import Annotated

from qtboard.dimensions import MARGIN
from qtboard.phrases import Phrase, phrase
from qtboard.settings.provenance import UNPUBLISHED, Provenance, Source
from qtboard.settings.schema import Applies, Section, Setting
from qtboard.settings.values import Choice, Number, Option

_PAPER_TEST = Source(
    Provenance.CHOSEN,
    phrase("Shuffleboard", "Rule 3.1.1.1 gives no size. About a sheet of paper, inferred from a maker's test."),
)


def _shape(label: Phrase, crown: float = -1e-4, sway: float = 0.0, lean: float = 0.0, warp: float = 0.0) -> Option:
    return Option(label, {"surface.crown": crown, "surface.sway": sway, "surface.lean": lean, "surface.warp": warp})


FAST_WAX = 0.045
_WAXES = {
    "fast": Option(phrase("Shuffleboard", "Fast"), {"surface.friction": FAST_WAX}),
    "medium": Option(phrase("Shuffleboard", "Medium"), {"surface.friction": 0.075}),
    "slow": Option(phrase("Shuffleboard", "Slow"), {"surface.friction": 0.115}),
}
_SHAPES = {
    "flat": _shape(phrase("Shuffleboard", "Flat"), crown=0.0),
    "concave": _shape(phrase("Shuffleboard", "Concave")),
    "deep_concave": _shape(phrase("Shuffleboard", "Deep concave"), crown=-3e-3),
    "convex": _shape(phrase("Shuffleboard", "Convex"), crown=3e-4),
    "sway": _shape(phrase("Shuffleboard", "Sway"), sway=3e-3),
    "lean": _shape(phrase("Shuffleboard", "Lean"), lean=5e-4),
    "warped": _shape(phrase("Shuffleboard", "Warped"), warp=1.5e-3),
}


class Surface(Section):
    title = phrase("Shuffleboard", "Surface")

    wax: Annotated[
        str,
        Setting(
            Choice(_WAXES),
            phrase("Shuffleboard", "Wax"),
            phrase("Shuffleboard", "Sets the friction. On fast wax a weight needs a gentler push, and drifts more."),
            Applies.NEXT_SHOT,
            known={"fast": UNPUBLISHED, "slow": UNPUBLISHED},
        ),
    ] = "medium"
    friction: Annotated[
        float,
        Setting(
            Number(0.015, 0.2),
            phrase("Shuffleboard", "Friction"),
            phrase("Shuffleboard", "The coefficient of sliding friction between a weight and the waxed plank."),
            Applies.NEXT_SHOT,
        ),
    ] = 0.075
    shape: Annotated[
        str,
        Setting(
            Choice(_SHAPES),
            phrase("Shuffleboard", "Plank shape"),
            phrase(
                "Shuffleboard", "Sets the crown, sway, lean and warp together. A well-set plank is slightly concave."
            ),
            Applies.NEXT_SHOT,
            _PAPER_TEST,
            {name: UNPUBLISHED for name in _SHAPES if name != "concave"},
        ),
    ] = "concave"
    crown: Annotated[
        float,
        Setting(
            Number(-0.02, 0.02, MARGIN),
            phrase("Shuffleboard", "Crown"),
            phrase(
                "Shuffleboard", "The height of the middle over the edges. Below zero, weights gather to the middle."
            ),
            Applies.NEXT_SHOT,
            _PAPER_TEST,
        ),
    ] = -1e-4
    sway: Annotated[
        float,
        Setting(
            Number(-0.05, 0.05, MARGIN),
            phrase("Shuffleboard", "Sway"),
            phrase(
                "Shuffleboard", "The height of the two ends over the middle. High ends slow a weight as it arrives."
            ),
            Applies.NEXT_SHOT,
        ),
    ] = 0.0
    lean: Annotated[
        float,
        Setting(
            Number(-0.05, 0.05, MARGIN),
            phrase("Shuffleboard", "Lean"),
            phrase(
                "Shuffleboard", "The height of the right edge over the left. Above zero, weights drift to the left."
            ),
            Applies.NEXT_SHOT,
        ),
    ] = 0.0
    warp: Annotated[
        float,
        Setting(
            Number(-0.05, 0.05, MARGIN),
            phrase("Shuffleboard", "Warp"),
            phrase(
                "Shuffleboard", "A twist: the plank leans left by this much at the far end, and right at the near end."
            ),
            Applies.NEXT_SHOT,
        ),
    ] = 0.0
