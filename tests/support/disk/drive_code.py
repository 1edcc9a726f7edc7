"""BASIC programs that have a 1541 write to its disk, by code of their own."""

from support.assembler import assemble

_CODE = 0x0500  # buffer 2
_BYTES_PER_COMMAND = 30
_RUN_BUFFER_2 = "lda #{track}; sta 10; lda #0; sta 11; lda #$e0; sta 2; wait: lda 2; bmi wait; rts"


def sending(source, start=_CODE):
    """Puts the code at $0500 in drive 8, runs it from `start`, and prints "done" when the drive answers again."""
    code = assemble(source, _CODE)
    pieces = [code[at : at + _BYTES_PER_COMMAND] for at in range(0, len(code), _BYTES_PER_COMMAND)]
    lines = [
        'open 1,8,15,"i"',
        f'for p=0 to {len(pieces) - 1}:read n:c$="":for i=1 to n:read b:c$=c$+chr$(b):next',
        f'print#1,"m-w"chr$(p*{_BYTES_PER_COMMAND})chr$({_CODE >> 8})chr$(n)c$;:next',
        f'print#1,"m-e"chr$({start & 255})chr$({start >> 8});:input#1,e:print "done"',
        *(f"data {len(piece)},{','.join(map(str, piece))}" for piece in pieces),
    ]
    return "".join(f"{number} {line}\n" for number, line in enumerate(lines, 1))


def writing_a_sector(track, sector):
    """It gets the bytes 0 to 255, by a job."""
    fill = "ldx #0; fill: txa; sta $0300,x; inx; bne fill"
    return sending(f"{fill}; lda #{track}; sta 6; lda #{sector}; sta 7; lda #$90; sta 0; wait: lda 0; bmi wait; rts")


def overwriting_a_track(track, next_byte):
    """For more than a revolution. The instruction `next_byte` loads A, and X counts the bytes."""
    start_writing = "lda #$ce; sta $1c0c; lda #$ff; sta $1c03; ldx #0; ldy #33"
    write = f"more: {next_byte}; ready: bvc ready; clv; sta $1c01; inx; bne more; dey; bne more"
    stop_writing = "lda #$ee; sta $1c0c; lda #0; sta $1c03; lda #1; jmp $f969"
    job = f"jmp job; {_RUN_BUFFER_2.format(track=track)}; job: {start_writing}; {write}; {stop_writing}"
    return sending(job, start=_CODE + 3)
