"""Writes an image as a PNG file, atomically."""

from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter

from qtboard.files import replacing
from qtboard.replay.clip import ExportSteps


def write_png(path: Path, image: QImage) -> ExportSteps:
    """Write an image as a PNG file, atomically. Python does the writing, because Qt does not say why a write failed."""
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    with replacing(path) as scratch:
        scratch.write_bytes(buffer.data().data())
    yield 1.0
