"""The colour and brush of each material. Wood grain is generated from seeded noise."""

import functools

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QTransform

from qtboard.arrays import Floats
from qtboard.match.scene import Material
from qtboard.ui.theme import theme_colours

_COLOURS = {
    Material.MAPLE: "#e6c48c",
    Material.CRADLE: "#5b3018",
    Material.GUTTER: "#1d2624",
    Material.CUSHION: "#1f6b4c",
    Material.INLAY: "#3a2412",
    Material.FOUL: "#c8372d",
    Material.RINK: "#eef3f8",
    Material.RAIL: "#b4bac2",
    Material.SLOT: "#0b0c0e",
    Material.PAINT: "#3d5a80",
    Material.AIR: "#6cc4f0",
    Material.PUCK: "#f2b705",
    Material.RED: "#d62f2f",
    Material.BLUE: "#1f66d6",
    Material.HIGHLIGHT: "#0c8f4d",
}

TILE = (512, 1024)  # px of wood, across and along the grain
ACROSS, ALONG = 1.0, 3.0  # mm a pixel
STRIP = 32  # px: the width of one maple strip


def material_colour(material: Material) -> QColor:
    return QColor(theme_colours().text if material is Material.INK else _COLOURS[material])


def material_brush(material: Material, rect: QRectF) -> QBrush:
    """Return the brush that fills a rectangle of this material in the scene."""
    if material in (Material.MAPLE, Material.CRADLE):
        brush = QBrush(_wood(material))
        brush.setTransform(QTransform(ALONG, 0, 0, ACROSS, rect.left(), 0))
        return brush
    base = material_colour(material)
    stops = {
        Material.RAIL: ((0.0, 122), (0.03, 100), (0.5, 112), (0.97, 92), (1.0, 72)),
        Material.RINK: ((0.0, 96), (0.4, 103), (1.0, 95)),
        Material.CUSHION: ((0.0, 135), (0.5, 105), (1.0, 75)),
        Material.GUTTER: ((0.0, 55), (0.08, 105), (0.92, 115), (1.0, 70)),
    }.get(material)
    if stops is None:
        return QBrush(base)
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    for position, brightness in stops:
        gradient.setColorAt(position, base.lighter(brightness))
    return QBrush(gradient)


def image_from_array(pixels: Floats) -> QImage:
    """Return a QImage from an array of (rows, columns, RGBA) values from 0 to 255."""
    data = np.ascontiguousarray(np.clip(pixels, 0, 255), np.uint8)
    return QImage(data.data, data.shape[1], data.shape[0], QImage.Format.Format_RGBA8888).convertToFormat(
        QImage.Format.Format_ARGB32_Premultiplied
    )


@functools.cache
def _wood(material: Material) -> QImage:
    random = np.random.default_rng(material.value)
    rows, columns = TILE
    shade = 0.022 * _noise(random, 1.2, 30) + 0.018 * _noise(random, 4, 90) + 0.01 * _noise(random, 0.6, 3)
    if material is Material.MAPLE:
        for top in range(0, rows, STRIP):
            strip = shade[top : top + STRIP]
            # Each strip is two boards, cut from different parts of the log and butted at a random place.
            strip[:, : random.integers(columns // 3, 2 * columns // 3)] += random.normal(0, 0.022)
            strip[:] = np.roll(strip + random.normal(0, 0.028), random.integers(columns), axis=1)
            strip[0] -= 0.06
    else:
        shade *= 3.0
    # Darker wood is also redder: blue falls away fastest.
    rgb = np.array(material_colour(material).getRgb()[:3]) * (1 + shade[..., np.newaxis] * np.array([0.7, 1.05, 1.6]))  # type: ignore[index]
    return image_from_array(np.dstack([rgb, np.full(TILE, 255.0)]))


def _noise(random: np.random.Generator, across: float, along: float) -> Floats:
    """Return tileable noise of unit variance, blurred over `across` and `along` pixels."""
    rows, columns = np.fft.fftfreq(TILE[0])[:, np.newaxis], np.fft.rfftfreq(TILE[1])
    blur = np.exp(-8 * ((rows * across) ** 2 + (columns * along) ** 2))
    noise: Floats = np.fft.irfft2(blur * np.exp(2j * np.pi * random.random(blur.shape)), TILE)
    return noise / float(noise.std())
