"""What it costs to count machine code, and to look for its mistakes."""

from benchmarks.speed.measure import cpu_seconds, run, table, with_spread
from knockbridge.harness import C64, Coverage, Mistakes

FRAMES = 5000
SORT = """\
#include <stdlib.h>
int numbers[200];
int compare(const void *a, const void *b) { return *(int *)a - *(int *)b; }
void main(void) {
    unsigned char i;
    for (;;) {
        for (i = 0; i < 200; ++i) numbers[i] = rand() % 1000;
        qsort(numbers, 200, sizeof(int), compare);
    }
}
"""
SCROLL = """\
main:   lda #251
:       cmp $d012
        bne :-
        jsr scroll
        jmp main
scroll: ldx #0
:       lda $401,x
        sta $400,x
        inx
        bne :-
        rts
"""
LOOP = """\
main:   lda $6000,y
        jsr mix
        sta $6000,y
        iny
        jmp main
mix:    eor $fd
        asl
        bcc :+
        eor #7
:       sta $fd
        rts
"""
ASSEMBLY = ("-C", "c64-asm.cfg", "-u", "__EXEHDR__")
PROGRAMS = {
    "a sort in C": ("sort.c", SORT, ("-O",)),
    "a scroller that waits for the raster": ("scroll.s", SCROLL, ASSEMBLY),
    "a tight loop": ("loop.s", LOOP, ASSEMBLY),
}


def seconds_of(program, tool):
    """With the collecting of the counts, which happens as the machine closes."""

    def whole_run():
        with C64(backend="fast", roms="ours") as c64:
            if tool:
                tool().watch(c64)
            c64.run(program, wait=False)
            c64.advance(FRAMES / 50)

    return cpu_seconds(whole_run)


def report(folder, rounds):
    yield "### Counting machine code"
    rows = []
    for title, (name, text, options) in PROGRAMS.items():
        source = folder / name
        source.write_text(text)
        program, symbols = source.with_suffix(".prg"), source.with_suffix(".dbg")
        run("cl65", "-t", "c64", "-g", *options, "-Wl", f"--dbgfile,{symbols}", "-o", program, source)
        seconds_of(program, Coverage)  # boots, and reads the symbols
        runs = [[seconds_of(program, tool) for tool in (None, Coverage, Mistakes)] for _ in range(rounds)]
        ratios = (with_spread(each[column] / each[0] for each in runs) for column in (1, 2))
        rows.append([title, with_spread(each[0] * 1000 for each in runs), *ratios])
    yield table([f"{FRAMES:,} frames of", "CPU milliseconds", "Times that, counted", "With `--mistakes`"], rows)
