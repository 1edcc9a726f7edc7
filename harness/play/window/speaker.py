"""The host's sound device. It is opened for the first sound, and if there is none, play goes on in silence."""

from array import array
from threading import Lock

import pygame
from pygame._sdl2 import audio, sdl2

from knockbridge.emulator.chips.sid.synthesizer import SAMPLE_RATE

_CHUNK = 1024  # samples that the device takes at once
# In samples that wait. The machine makes them a frame at a time, and the host may be busy for several frames.
_CUSHION, _TOLERANCE, _MOST = 4096, 1024, 16384


class Backlog:
    """Evens out the machine's bursts, and the drift between its clock and the device's."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._samples = array("h")
        self._flows = False
        self._last = 0

    def put(self, samples: "array[int]") -> None:
        with self._lock:
            self._samples += samples
            if len(self._samples) > _MOST:
                del self._samples[:-_CUSHION]

    def take(self, count: int) -> "array[int]":
        with self._lock:
            waiting = len(self._samples)
            self._flows = waiting >= (count if self._flows else _CUSHION)
            if not self._flows:
                return self._fade(count)
            # One sample more or less in a chunk is not heard.
            used = count + (waiting > _CUSHION + _TOLERANCE) - (waiting < _CUSHION - _TOLERANCE)
            taken = self._samples[:count]
            del self._samples[:used]
            self._last = taken[-1]
            return taken

    def _fade(self, count: int) -> "array[int]":
        """A jump to silence would click."""
        last, self._last = self._last, 0
        return array("h", [last * left // count for left in range(count - 1, -1, -1)] if last else bytes(2 * count))

    def clear(self) -> None:
        with self._lock:
            del self._samples[:]


class DeviceSpeaker:
    def __init__(self) -> None:
        self._backlog = Backlog()
        self._device: audio.AudioDevice | None = None
        self._has_tried = False

    def play(self, samples: bytes) -> None:
        if not self._has_tried:
            self._has_tried, self._device = True, self._open()
        if self._device:
            self._backlog.put(array("h", samples))

    def rest(self) -> None:
        self._backlog.clear()

    def close(self) -> None:
        if self._device:
            self._device.close()

    def _open(self) -> audio.AudioDevice | None:
        try:
            sdl2.init_subsystem(sdl2.INIT_AUDIO)
            device = audio.AudioDevice(
                devicename=None,
                iscapture=False,
                frequency=SAMPLE_RATE,
                audioformat=audio.AUDIO_S16,
                numchannels=1,
                chunksize=_CHUNK,
                allowed_changes=0,
                callback=self._fill,
            )
        except (pygame.error, sdl2.error):
            return None
        device.pause(0)
        return device

    def _fill(self, _device: audio.AudioDevice, chunk: memoryview) -> None:
        chunk[:] = self._backlog.take(len(chunk) // 2).tobytes()
