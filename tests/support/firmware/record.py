"""Records anew what Commodore's ROMs answer, for the tests that run without them.

cd tests && python -m support.firmware.record ROMS
"""

import json
import sys

from support.firmware import RECORDS, arithmetic, c64_probe, eighty_columns, interrupt_timing, kernal_calls, transcripts
from support.firmware.generators import FOR_THE_C64, SEEDS


def record(roms):
    texts = {path: transcripts.as_text(transcripts.replayed(path, roms)) for path in transcripts.files()}
    texts[RECORDS / "c64/arithmetic.txt"] = "".join(f"{line}\n" for line in arithmetic.answers_to_record(roms))
    checksums = {
        generate.__name__: " ".join(c64_probe.checksum(generate(seed), roms) for seed in SEEDS)
        for generate in FOR_THE_C64
    }
    texts[RECORDS / "c64/generated.json"] = json.dumps(checksums, indent=2) + "\n"
    for machine in ("c64", "c128"):
        # In VICE, with a real drive: the stubs stand in for the routines of the bus.
        for name, probe in (("kernal_calls", kernal_calls), ("interrupt_timing", interrupt_timing)):
            lines = probe.observe(machine, roms, "vice")
            texts[RECORDS / machine / f"{name}.txt"] = "".join(f"{line}\n" for line in lines)
    texts[eighty_columns.RECORD] = transcripts.as_text(eighty_columns.replayed(roms, "vice"))
    for path, text in texts.items():
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    record(sys.argv[1])
