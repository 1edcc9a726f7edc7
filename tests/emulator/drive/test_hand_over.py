"""The way from the stubs' DOS to a real 1541 and back, as a program sees it."""

import pytest

from knockbridge.disk import Image, InputError, build_text
from knockbridge.harness import C64, C128, MachineHalted
from support import need_original_roms
from support.assembler import assemble
from support.disk.drive_code import sending

READ_BYTE = '900 print#1,"m-r"chr$(a and 255)chr$(a/256):get#1,a$:v=asc(a$+chr$(0)):return\n'


def text_of(data):
    return "".join(f"chr$({byte})" for byte in data)


def writing(address, code, file=1):
    data = assemble(code, address) if isinstance(code, str) else code
    return f'print#{file},"m-w"{text_of([address & 255, address >> 8, len(data), *data])};'


def running(address, file=1):
    return f'print#{file},"m-e"{text_of([address & 255, address >> 8])};'


def program(*lines, machine="c64"):
    text = "".join(f"{number} {line}\n" for number, line in enumerate(["open 1,8,15", *lines, "end"], 1))
    return build_text(text + READ_BYTE, machine).prg


def result(*lines, disk=None, kind=C64, **settings):
    with kind(disk or Image.blank("d64"), **settings) as machine:
        machine.run(program(*lines, machine=kind.__name__.lower()))
        return dict(machine.variables)


@pytest.mark.parametrize("kind", [C64, C128])
def test_code_runs_in_the_drive_and_the_dos_takes_over_again(kind, roms):
    disk = Image.blank("d64")
    code = writing(0x500, "lda #42; sta $0600; rts"), running(0x500), "a=1536:gosub 900"
    assert result(*code, 'open 2,8,2,"new,s,w":print#2,"x":close 2', disk=disk, kind=kind, roms=roms)["v"] == 42
    assert disk.read("new") == b"X\r"


def test_the_dos_is_as_quick_afterwards_as_before():
    disk = Image.blank("d64")
    disk.write("long", b"\x00\x40" + bytes(20_000))
    with C64(disk) as c64:
        c64.run(program(writing(0x500, "rts"), running(0x500)))
        began = c64.cycles
        c64.type('load"long",8,1\n')
        assert c64.cycles - began < 5_000_000


@pytest.mark.parametrize(
    "lines",
    [
        [writing(0x503, "lda #42; sta $0400; rts"), 'print#1,"u4"'],
        ['open 2,8,2,"#2":print#1,"b-e";2;0;5;6'],
        ['open 2,8,2,"#2":print#1,"u1";2;0;5;6', running(0x500)],
        ['print#1,"&0:tool"'],
        [f'print#1,"m-e"chr$(5)chr$(2){text_of(assemble("lda #42; sta $0400; rts", 0x205))};'],
        [writing(0x500, "lda #42; sta $0400; lda #1; jmp $f969"), writing(10, b"\x12\0"), writing(2, b"\xe0")],
    ],
    ids=["U4", "B-E", "U1", "&", "in the command", "a job"],
)
def test_every_way_to_start_code(lines, roms):
    disk, code = Image.blank("d64"), assemble("lda #42; sta $0400; rts", 0x500)
    disk.sectors[5, 6] = code
    segment = bytes([0, 5, len(code)]) + code
    disk.write("tool", segment + bytes([sum(segment) % 255]), "usr")
    assert result(*lines, "a=1024:gosub 900", disk=disk, roms=roms)["v"] == 42


def test_a_utility_with_a_wrong_checksum_is_not_run():
    disk = Image.blank("d64")
    disk.write("tool", bytes([0, 5, 1, 0x60, 0]), "usr")
    assert result('print#1,"&0:tool":input#1,e', disk=disk)["e"] == 50


def test_an_open_buffer_shows_what_the_code_left_there(roms):
    lines = 'open 2,8,2,"#3"', writing(0x500, "lda #65; sta $0607; rts"), running(0x500), 'print#1,"b-p";2;7:get#2,b$'
    assert result(*lines, roms=roms)["b$"] == "a"


def test_a_reset_by_the_code_closes_the_files_and_brings_the_greeting(roms):
    lines = writing(0x500, "jmp ($fffc)"), running(0x500), "for i=1 to 2000:next:input#1,e"
    assert result(*lines, roms=roms)["e"] == 73


def test_code_that_returns_at_attention_leaves_the_call_to_the_full_dos(roms):
    disk = Image.blank("d64")
    lines = writing(0x500, "sei; wait: bit $1800; bpl wait; cli; rts"), running(0x500), "for i=1 to 99:next"
    result(*lines, 'open 2,8,2,"new,s,w":print#2,"x":close 2', disk=disk, roms=roms)
    assert disk.read("new") == b"X\r"


def test_a_device_number_passes_both_ways(roms):
    renumber = f"{writing(119, bytes([42, 74]))}:close 1:open 1,10,15"
    lines = renumber, writing(0x500, "inc $77; inc $78; rts"), running(0x500), "for i=1 to 99:next"
    assert result(*lines, "open 2,11,15:input#2,e:s=st and 128", roms=roms)["s"] == 0


def test_two_drives_run_code_at_once_and_hear_each_other():
    signal = "sei; lda #8; sta $1800; ldx #0; hold: dex; bne hold; stx $1800; cli; rts"
    notice = "sei; lda #4; wait: bit $1800; beq wait; sta $0600; cli; rts"
    with C64(Image.blank("d64")) as c64:
        c64.insert(Image.blank("d64"), drive=9)
        lines = "open 2,9,15", writing(0x500, notice), writing(0x500, signal, 2), running(0x500), running(0x500, 2)
        c64.run(program(*lines, "for i=1 to 99:next:a=1536:gosub 900"))
        assert c64.variables["v"] == 4


CALLING = "lda $dd00; and #7; ora #$18; sta $dd00; ldx #200; wait: dex; bne wait; lda $dd00; sta 2; rts"


def test_a_program_that_calls_the_drive_without_the_kernal_is_answered():
    with C64(Image.blank("d64")) as c64:
        c64.poke(0xC000, assemble(CALLING, 0xC000))
        c64.run(program("sys 49152:v=peek(2) and 128"))
        assert c64.variables["v"] == 0


@pytest.mark.parametrize("kind", ["d71", "d81"])
def test_a_drive_that_cannot_answer_such_a_call_is_named_in_a_warning(kind):
    with C64(Image.from_bytes(Image.blank(kind).to_bytes(), "big disk")) as c64:
        c64.poke(0xC000, assemble(CALLING, 0xC000))
        with pytest.warns(UserWarning, match="big disk: the program called the serial bus without the KERNAL") as given:
            c64.run(program("sys 49152:sys 49152"))
            c64.frames(1)
        assert len(given) == 1


def test_such_a_call_is_refused_while_the_stubs_have_files_open():
    with C64(Image.blank("d64")) as c64, pytest.raises(MachineHalted, match='that needs drive="1541"'):
        c64.poke(0xC000, assemble(CALLING, 0xC000))
        c64.run(program('open 2,8,2,"new,s,w":sys 49152'))


FILE_CASES = ['open 2,8,2,"file"', 'open 2,8,2,"0:file":for i=1 to 300:get#2,b$:next:close 2']


@pytest.mark.parametrize("opening", FILE_CASES)
@pytest.mark.parametrize("files_before", [0, 9])
def test_the_code_finds_what_the_original_dos_would_have_left(opening, files_before):
    def memory(**settings):
        disk = Image.blank("d64", "disk", "kb")
        for number in range(files_before):
            disk.write(f"other {number}", b"x")
        disk.write("file", bytes(range(251)) * 5)
        with C64(disk, **settings) as c64:
            c64.run(program(opening, f'print#1,"m-e"chr$(5)chr$(2){text_of(assemble("sei; end: jmp end", 0x205))};'))
            c64.advance(4)
            drive = c64._driver.backend.machine.drives.real[8]
            kept = [
                drive.ram[start:end].hex() for start, end in ((0x12, 0x14), (0x16, 0x1A), (0x22, 0x23), (0x300, 0x800))
            ]
            return kept, drive.board.mechanism.half_track, drive.board.disk_via.data_b & 0x63

    assert memory() == memory(drive="1541", roms=need_original_roms())


def test_m_r_tells_where_an_opened_file_begins():
    disk = Image.blank("d64")
    disk.write("other", bytes(300))
    disk.write("file", bytes(600))
    found = result('open 2,8,2,"file":a=24:gosub 900:t=v:a=25:gosub 900', disk=disk)
    assert (found["t"], found["v"]) == disk.find("file").first


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([writing(0x500, "jsr $d313"), running(0x500)], r"code at \$0500 in drive 8 jumped to \$D313, where our 1541"),
        ([running(0xD313)], r"told drive 8 to run \$D313, where our 1541 firmware has no entry point"),
        ([writing(0x500, "nop; byte 2"), running(0x500)], r"the CPU of drive 8 jammed at \$0501"),
        ([writing(0x500, "jmp $1234"), running(0x500)], r"the CPU of drive 8 has left its memory for \$1234"),
    ],
)
def test_code_that_goes_astray_stops_with_the_address_and_the_advice(lines, message):
    with pytest.raises(MachineHalted, match=f"(?s){message}.*--roms"):
        result(*lines, "for i=1 to 99:next")


@pytest.mark.parametrize(
    ("lines", "who"),
    [
        ([writing(0x500, "bit $d313; lda $d314; rts"), running(0x500), "for i=1 to 99:next"], r"code at \$0503"),
        (['print#1,"m-r"chr$(20)chr$(211)'], "M-R"),
    ],
)
def test_a_read_of_a_byte_that_our_firmware_does_not_keep_brings_a_warning(lines, who):
    with pytest.warns(UserWarning, match=rf"{who} in drive 8 read \$D314 .* --roms"):
        result(*lines)


def test_the_bytes_that_name_the_model_are_read_without_one(roms, recwarn):
    found = result('print#1,"m-r"chr$(197)chr$(229)chr$(2):get#1,b$,c$', roms=roms)
    assert (found["b$"] + found["c$"], len(recwarn)) == ("54", 0)


@pytest.mark.parametrize(("kind", "model"), [("d71", "1571"), ("d81", "1581")])
def test_code_for_another_model_is_refused(kind, model):
    with pytest.raises(InputError, match=f"needs a {model}, whose processor is not emulated"):
        result(running(0x500), disk=Image.blank(kind))


def test_a_real_drive_refuses_a_disk_of_another_model():
    with pytest.raises(InputError, match='drive 8 is a 1541 with drive="1541", and cannot read this disk'):
        C64(Image.blank("d81"), drive="1541")


def test_a_real_drive_on_our_firmware_loads_and_says_what_it_does_not_serve():
    disk = Image.blank("d64")
    disk.write("hello", build_text('10 print "hi":save "copy",8').prg)
    with C64(disk, drive="1541") as c64, pytest.raises(MachineHalted, match=r'(?s)not serve saving "COPY".*--roms'):
        c64.run("hello")
    assert len(disk.files()) == 1


def test_a_real_drive_loads_from_a_disk_that_was_just_swapped_or_edited(roms):
    first, second = Image.blank("d64", "one", "aa"), Image.blank("d64", "two", "bb")
    first.write("a", build_text("10 v=1").prg)
    second.write("b", build_text("10 v=2").prg)
    with C64(first, drive="1541", roms=roms) as c64:
        c64.run("a")
        c64.insert(second)
        c64.run("b")
        assert c64.variables["v"] == 2
        second.write("c", build_text("10 v=3").prg)
        c64.run("c")
        assert c64.variables["v"] == 3


def test_another_kind_of_disk_can_be_run_after_a_loader(tmp_path):
    other = Image.blank("d81")
    other.write("b", build_text("10 v=2").prg)
    other.save(tmp_path / "other.d81")
    with C64(Image.blank("d64")) as c64:
        c64.run(program(writing(0x500, "sei; end: jmp end"), running(0x500), "close 1"), wait=False)
        c64.advance(1)
        with pytest.raises(InputError, match="is a 1541 while it runs a program's code"):
            c64.insert(other)
        c64.run(tmp_path / "other.d81")
        assert c64.variables["v"] == 2


def test_a_swap_shows_at_the_sensor_and_brings_the_new_disk(roms):
    edge = "lda $1c00; and #16"
    watch = f"sei; out: {edge}; bne out; gap: {edge}; beq gap; in: {edge}; bne in; done: {edge}; beq done; cli"
    seek = "lda #18; sta 6; lda #$b0; sta 0; wait: lda 0; bmi wait; rts"
    with C64(Image.blank("d64", "one", "aa"), roms=roms) as c64:
        asking = '100 print#1,"m-r"chr$(18)chr$(0):get#1,a$\n'
        c64.run(build_text(sending(f"{watch}; {seek}") + asking).prg, wait=False)
        c64.advance(6)
        assert "DONE" not in c64.transcript.upper()
        c64.insert(Image.blank("d64", "two", "bb"))
        c64.wait()
        assert c64.variables["a$"] == "b"


@pytest.mark.parametrize("is_swapped", [False, True], ids=["changed", "swapped"])
def test_a_real_drive_finds_at_once_what_python_has_put_on_its_disk(roms, is_swapped):
    with C64(Image.blank("d64"), drive="1541", roms=roms) as c64:
        c64.run(program('print#1,"i":input#1,e'))
        disk = Image.blank("d64", id="zz") if is_swapped else c64.disk()
        disk.write("note", b"LATE\r", "seq")
        if is_swapped:
            c64.insert(disk)
        c64.run(program('open 2,8,2,"note,s,r":input#2,a$:close 2'))
        assert c64.variables["a$"] == "late"
