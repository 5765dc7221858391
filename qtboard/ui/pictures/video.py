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
from qtboard.replay.clip import Clip, Steps
from qtboard.ui.pictures.studio import Studio
from qtboard.ui.voice import WindowVoice

FRAME_RATE = 60  # Hz
HOLD = 0.5  # s for which the last frame stays
TRAIL = 0.4  # s of match time
_ENCODER = {"preset": "veryfast", "crf": "20"}
_BT_601 = 6  # FFmpeg's number for the matrix that it converts with; untagged, players guess another at this size


def video_library() -> ModuleType:
    try:
        return importlib.import_module("av")
    except ImportError:
        message = phrase("Export", "Video needs the optional package av. Add it with: {command}")
        raise InputError(message.format(command="python -m pip install av")) from None


def write_video(path: Path, clip: Clip, voice: WindowVoice, speed: float = 1.0) -> Steps:
    """`speed` is match time over video time: 0.25 is slow motion."""
    av = video_library()
    moving = math.ceil((clip.stop - clip.start) / speed * FRAME_RATE - 1e-6)
    total = moving + round(HOLD * FRAME_RATE)
    # Python's own file gives the true reason for a failed write, and FFmpeg would take "a:b.mp4" for a protocol.
    with (
        Studio(clip, voice) as studio,
        replacing(path) as scratch,
        scratch.open("wb") as file,
        av.open(file, "w", format="mp4") as container,
    ):
        stream = container.add_stream("libx264", FRAME_RATE, _ENCODER)
        stream.width, stream.height, stream.pix_fmt = studio.width(), studio.height(), "yuv420p"
        stream.codec_context.colorspace = _BT_601
        for number in range(total):
            if number <= moving:
                image = studio.frame(min(clip.start + number * speed / FRAME_RATE, clip.stop), TRAIL)
                frame = av.VideoFrame.from_ndarray(_pixels(image), format="rgba").reformat(format="yuv420p")
            frame.pts = number
            container.mux(stream.encode(frame))
            yield (number + 1) / total
        container.mux(stream.encode())


def _pixels(image: QImage) -> NDArray[np.uint8]:
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4).copy()
