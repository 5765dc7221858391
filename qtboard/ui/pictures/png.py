"""Writes an image as a PNG file, whole or not at all."""

from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter

from qtboard.files import replacing
from qtboard.replay.clip import Steps


def write_png(path: Path, image: QImage) -> Steps:
    """Qt encodes it and Python writes it, because only Python says why a write has failed."""
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    with replacing(path) as scratch:
        scratch.write_bytes(buffer.data().data())
    yield 1.0
