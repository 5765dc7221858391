"""The results of measuring, as rich text: a contact's before and after, and the curves over a region."""

import html
import math
from collections.abc import Iterable, Iterator

import numpy as np

from qtboard.core.phrases import Text, phrase
from qtboard.core.units import ANGLE, PLAIN, RATE, TIME, Quantity
from qtboard.match.events import Mark
from qtboard.match.transition import VX, VY
from qtboard.replay.channels import Channel, kinetic_energy
from qtboard.replay.curves import Span
from qtboard.replay.measurements import ContactMeasurement, measure_contact, measure_span
from qtboard.ui.docks.plots.model import PlotMark, Plotted
from qtboard.ui.formatter import LocaleFormatter

DIGITS = 4  # significant
DECIMALS = 6  # beyond these, the samples hold only rounding errors
_CONTACT_COLUMNS = (("v", "x", "m/s"), ("v", "y", "m/s"), ("p", "x", "kg·m/s"), ("p", "y", "kg·m/s"), ("E", "", "J"))


def escaped(formatter: LocaleFormatter, text: Text) -> str:
    return html.escape(formatter.format(text))


def _row(labels: Iterable[str], cells: Iterable[str]) -> str:
    left = "".join(f"<td style='white-space: nowrap'>{label}&nbsp;</td>" for label in labels)
    return f"<tr>{left}{''.join(f'<td align=right>&nbsp;&nbsp;{cell}</td>' for cell in cells)}</tr>"


def _table(rows: Iterable[str]) -> str:
    return f"<table cellspacing=0 cellpadding=0 width=100%>{''.join(rows)}</table>"


def contact_card(mark: PlotMark, formatter: LocaleFormatter) -> str:
    """Return each body's velocity, momentum and energy before and after a contact, with the impulse and restitution."""
    contact = measure_contact(mark.run, mark.event)
    title = (
        phrase("Plots", "Contact at {time}")
        if mark.event.mark is Mark.CONTACT
        else phrase("Plots", "Rebound at {time}")
    )
    heading = escaped(formatter, mark.run.name_of(title.format(time=Quantity(mark.time, TIME, DIGITS))))
    facts = [phrase("Plots", "Impulse {impulse} N·s.").format(impulse=Quantity(contact.impulse, PLAIN, DIGITS))]
    if contact.restitution is not None:
        facts.insert(0, phrase("Plots", "Restitution {value}.").format(value=round(contact.restitution, 3) + 0.0))
    elif len(contact.bodies) == 1 and mark.event.mark is Mark.CONTACT:
        facts.append(phrase("Plots", "A hand drives the mallet, so only the puck is measured."))
    if contact.parting_angle is not None and math.sin(contact.parting_angle) > 1e-3:
        facts.append(phrase("Plots", "They part at {angle}.").format(angle=Quantity(contact.parting_angle, ANGLE, 3)))
    said = " ".join(escaped(formatter, fact) for fact in facts)
    return f"<div><b>{heading}</b><br>{said}</div>{_table(_contact_rows(contact, formatter))}"


def _contact_rows(contact: ContactMeasurement, formatter: LocaleFormatter) -> Iterator[str]:
    yield _row(("", ""), (f"<i>{symbol}</i><sub>{axis}</sub>" for symbol, axis, _ in _CONTACT_COLUMNS))
    yield _row(("", ""), (unit for _, _, unit in _CONTACT_COLUMNS))
    masses = np.array([[body.mass] for body in contact.bodies])
    energies = kinetic_energy(np.zeros(2), contact.samples, contact.bodies)
    moments = phrase("Plots", "Before"), phrase("Plots", "After")
    for when, states, energy in zip(moments, contact.samples, energies, strict=True):
        table = np.column_stack([states[:, [VX, VY]], masses * states[:, [VX, VY]], energy])
        for index, (body, numbers) in enumerate(zip(contact.bodies, table.tolist(), strict=True)):
            labels = "" if index else escaped(formatter, when), escaped(formatter, body.name)
            yield _row(labels, (formatter.fixed(number, 3) for number in numbers))
        if len(table) > 1:
            totals = [f"<b>{formatter.fixed(number, 3)}</b>" for number in table[:, 2:].sum(axis=0).tolist()]
            total = escaped(formatter, phrase("Plots", "Total"))
            yield _row(("", f"<b>{total}</b>"), ("", "", *totals))


def region_card(plotted: Plotted, region: Span, formatter: LocaleFormatter) -> str:
    """Return each curve's change, mean and fitted slope over a region, and any friction or drag that follows."""
    first, last, length = (formatter.fixed(time, 3) for time in (*region, region[1] - region[0]))
    title = phrase("Plots", "Δt = {length} s, from {first} to {last} s").format(first=first, last=last, length=length)
    rows = [row for channel in plotted.channels for row in _region_rows(plotted, channel, region, formatter)]
    columns = phrase("Plots", "Change"), phrase("Plots", "Mean"), phrase("Plots", "Slope")
    heading = f"<div><b>{escaped(formatter, title)}</b></div>"
    if not rows:
        return heading + escaped(formatter, phrase("Plots", "Nothing moves all through this region."))
    return heading + _table([_row([""], (escaped(formatter, column) for column in columns)), *rows])


def _region_rows(plotted: Plotted, channel: Channel, region: Span, formatter: LocaleFormatter) -> list[str]:
    def number(value: float) -> str:
        return formatter.number(round(value, DECIMALS), DIGITS)

    rows = []
    for curve in plotted.shown_curves:
        found = measure_span(curve, channel.key, region) if channel.key in curve.values else None
        if not found or not (found.mean or found.change or curve.body is None):
            continue
        cells = number(found.change), number(found.mean), f"{number(found.slope)}&nbsp;{channel.slope_unit}"
        rows.append(_row([escaped(formatter, curve.run.name_of(curve.name))], cells))
        if found.friction is not None:
            follows = phrase("Plots", "Friction, −slope / g: {value}").format(value=Quantity(found.friction, PLAIN, 3))
        elif found.drag is not None:
            follows = phrase("Plots", "Drag rate, −change / (mean × Δt): {value}").format(
                value=Quantity(round(found.drag, 4), RATE, 3)
            )
        else:
            continue
        rows.append(f"<tr><td colspan=4 align=right><b>{escaped(formatter, follows)}</b></td></tr>")
    heading = f"<tr><td colspan=4><i>{escaped(formatter, channel.label)} ({channel.unit})</i></td></tr>"
    return [heading, *rows] if rows else []
