"""Encodes a clip as H.264 in an MP4 file."""

import importlib
import math
from pathlib import Path
from types import ModuleType

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from qtboard.errors import InputError
from qtboard.files import replacing
from qtboard.phrases import phrase
from qtboard.replay.clip import Clip, ExportSteps
from qtboard.ui.pictures.studio import OffscreenRenderer
from qtboard.ui.voice import LocaleFormatter

FRAME_RATE = 60  # Hz
LAST_FRAME_TIME = 0.5  # s for which the last frame stays
TRAIL = 0.4  # s of match time
_ENCODER = {"preset": "veryfast", "crf": "20"}
_BT_601 = 6  # FFmpeg's number for the matrix that it converts with; untagged, players guess another at this size


def video_library() -> ModuleType:
    """Import and return PyAV. Raises an InputError that says how to install it, if it is missing."""
    try:
        return importlib.import_module("av")
    except ImportError:
        message = phrase("Export", "Video needs the optional package av. Add it with: {command}")
        raise InputError(message.format(command="python -m pip install av")) from None


def write_video(path: Path, clip: Clip, formatter: LocaleFormatter, speed: float = 1.0) -> ExportSteps:
    """Write a clip as an MP4 file, yielding the fraction done. A `speed` of 0.25 is slow motion."""
    av = video_library()
    moving = math.ceil((clip.stop - clip.start) / speed * FRAME_RATE - 1e-6)
    total = moving + round(LAST_FRAME_TIME * FRAME_RATE)
    # Python's own file gives the true reason for a failed write, and FFmpeg would take "a:b.mp4" for a protocol.
    with (
        OffscreenRenderer(clip, formatter) as renderer,
        replacing(path) as scratch,
        scratch.open("wb") as file,
        av.open(file, "w", format="mp4") as container,
    ):
        stream = container.add_stream("libx264", FRAME_RATE, _ENCODER)
        stream.width, stream.height, stream.pix_fmt = renderer.width(), renderer.height(), "yuv420p"
        stream.codec_context.colorspace = _BT_601
        for number in range(total):
            if number <= moving:
                image = renderer.render_frame(min(clip.start + number * speed / FRAME_RATE, clip.stop), TRAIL)
                frame = av.VideoFrame.from_ndarray(_pixels(image), format="rgba").reformat(format="yuv420p")
            frame.pts = number
            container.mux(stream.encode(frame))
            yield (number + 1) / total
        container.mux(stream.encode())


def _pixels(image: QImage) -> NDArray[np.uint8]:
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4).copy()
