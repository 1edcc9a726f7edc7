"""Writes what was heard as a WAV file."""

import io
import wave
from bisect import bisect_right
from collections.abc import Iterable, Iterator

from knockbridge.disk.files import AnyPath, write_file
from knockbridge.emulator.chips.sid.synthesizer import SAMPLE_RATE
from knockbridge.harness.sound.shadow_sid import ShadowSid
from knockbridge.harness.sound.write_log import Passage

_PIECE = 250_000  # cycles. Ctrl-C is seen between two pieces.


def write_wav(path: AnyPath, passages: Iterable[Passage]) -> None:
    content = io.BytesIO()
    with wave.open(content, "wb") as wav:
        wav.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        for passage in passages:
            for samples in _samples(passage):
                wav.writeframesraw(samples)
    write_file(path, content.getvalue())


def _samples(passage: Passage) -> Iterator[bytes]:
    shadow, first = ShadowSid(passage.start), 0
    for start in range(passage.start.cycle, passage.end, _PIECE):
        until = min(start + _PIECE, passage.end)
        last = bisect_right(passage.writes, until, key=lambda write: write[0])
        yield shadow.play(passage.writes[first:last], until)
        first = last
