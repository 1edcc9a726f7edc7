"""The tracks of a D64, and what becomes of those that are written."""

import random
import zlib

import pytest

from knockbridge.disk import Image, InputError
from knockbridge.disk.dos.drive import Drive
from knockbridge.disk.image.gcr.coding import decode, encode, from_bits, to_bits
from knockbridge.disk.image.gcr.layout import HALF_TRACKS, SYNC, lay_out
from knockbridge.disk.image.gcr.reading import scan
from support.disk.access import Bus
from support.disk.tracks import full_of_noise, turned, with_error_bytes

ERRORS = {2: 20, 4: 22, 5: 23, 9: 27, 11: 29}  # by the error byte


def test_every_byte_comes_back_from_its_code_which_has_no_sync_and_no_long_gap():
    data = bytes(range(256)) + random.Random(1).randbytes(4000)
    bits = to_bits(encode(data))
    assert decode(bits, 0, len(data)) == (data, True)
    assert "000" not in bits and "1" * 10 not in bits
    assert encode(bytes([0x08, 0x01, 0x00, 0x01])).hex() == "5254b5294b"


def test_a_d64_has_whole_tracks_of_their_zones_lengths():
    image = Image.blank("d64")
    lengths = [7692] * 17 + [7142] * 7 + [6666] * 6 + [6250] * 5 + [0] * 7
    assert [len(image.track(half_track)) for half_track in HALF_TRACKS] == [n for each in lengths for n in (each, 0)]
    with pytest.raises(InputError, match="a 1541 cannot read a D81"):
        Image.blank("d81").track(2)


def test_error_bytes_become_faults_and_faults_error_bytes():
    faults = {(track, 3): byte for track, byte in enumerate(ERRORS, 1)}
    faulty, copy = with_error_bytes(full_of_noise(), faults), Image.blank("d64", id="xy")
    for half_track in HALF_TRACKS:
        copy.write_track(half_track, faulty.track(half_track))
    assert copy.sectors.read_errors() == {block: ERRORS[byte] for block, byte in faults.items()}
    assert copy.to_bytes() == faulty.to_bytes()


@pytest.mark.parametrize("bits", [1, 7, 39, 43, 130, 1000, 61535])
def test_sectors_are_found_wherever_the_track_begins_and_ends(bits):
    source, image = full_of_noise(), Image.blank("d64")
    aligned = turned(source.track(2), scan(source.track(2)).block_starts[0] - 40)
    image.write_track(2, turned(aligned, bits))
    for sector in range(21):
        assert (image.sectors[1, sector], image.sectors.error_at((1, sector))) == (source.sectors[1, sector], 0)
        image.sectors[1, sector] = bytes([sector]) * 256
    assert [each.data for each in sorted(scan(image.track(2)).sectors, key=lambda each: each.header.sector)] == [
        bytes([sector]) * 256 for sector in range(21)
    ]
    assert scan(image.track(2)).block_starts == scan(turned(aligned, bits)).block_starts


def test_a_half_written_sector_is_kept_in_copies_and_snapshots_and_is_mended_by_the_rest():
    image, target = Image.blank("d64"), Image.blank("d64")
    target.sectors[5, 0] = bytes(range(256))
    old, new = image.track(10), target.track(10)
    middle = scan(new).find(5, 0, None).data_at // 8 + 100
    image.write_track(10, new[:middle] + old[middle:])
    restored = Drive(None)
    restored.restore_state(Drive(image).save_state())
    for each in (image.copy(), restored.image):
        assert (each.track(10), each.sectors.read_errors()) == (new[:middle] + old[middle:], {(5, 0): 23})
        each.write_track(10, new)
        assert each.to_bytes() == target.to_bytes()
    assert image.sectors.read_errors() == {(5, 0): 23}


def test_an_error_byte_that_no_track_can_show_outlasts_a_write_beside_it():
    image = with_error_bytes(Image.blank("d64"), {(5, 1): 6, (5, 2): 3})
    changed = image.copy()
    changed.sectors[5, 7] = b"new"
    image.write_track(10, changed.track(10))
    assert image.to_bytes() == changed.to_bytes() and image.sectors.read_errors() == {(5, 1): 24, (5, 2): 21}


def test_formatting_with_another_id_ends_with_no_error_and_further_tracks_make_the_d64_grow():
    image, fresh = full_of_noise(), Image.blank("d64", "fresh", "zz")
    for track in range(1, 36):
        image.write_track(2 * track, fresh.track(2 * track))
        if track in (17, 18):
            mismatched = range(1, 18) if track == 17 else range(19, 36)
            assert {block[0] for block, error in image.sectors.read_errors().items() if error == 29} == {*mismatched}
    assert image.to_bytes() == fresh.to_bytes()
    for track in range(36, 41):
        image.write_track(2 * track, lay_out(track, b"ZZ", ((bytes([track]) * 256, 0),) * 17))
    assert image.to_bytes() == fresh.to_bytes() + b"".join(bytes([track]) * 256 * 17 for track in range(36, 41))


def _with_a_key_in_the_gap(track):
    start = max(scan(track).sectors, key=lambda each: each.header.sector).data_at // 8 + 340
    return (SYNC + encode(b"a secret") + turned(track, 8 * start)[15:])[: len(track)]


def _with_foreign_code(track):
    bits, start = to_bits(track), scan(track).find(5, 2, None).data_at + 500
    return from_bits(bits[:start] + "1100" * 20 + bits[start + 80 :])


SECTORS = ((bytes(256), 0),) * 21


@pytest.mark.parametrize(
    ("half_track", "make", "cause"),
    [
        (10, lambda old: random.Random(1).randbytes(len(old)), "track 5 "),
        (10, lambda old: encode(random.Random(1).randbytes(6152)) + b"UU", "outside the DOS's sectors"),
        (10, _with_a_key_in_the_gap, "outside the DOS's sectors"),
        (10, _with_foreign_code, "sector 2 is not in the DOS's code"),
        (10, lambda old: lay_out(6, b"01", SECTORS), "a header for track 6"),
        (10, lambda old: turned(old, scan(old).find(5, 0, None).header_at - 40)[:3620] * 2 + b"U" * 452, "0 twice"),
        (62, lambda old: old + b"U" * 1400, "another bit rate"),
        (11, lambda old: lay_out(5, b"01", SECTORS), r"track 5.5 \(it lies between two tracks"),
        (72, lambda old: encode(random.Random(1).randbytes(5000)), "track 36 .* not in the DOS's format"),
    ],
)
def test_a_track_that_a_d64_cannot_hold_leaves_the_file_alone_and_fits_a_g64(tmp_path, half_track, make, cause):
    Image.blank("d64").save(path := tmp_path / "it.d64")
    before = zlib.crc32(path.read_bytes())
    with pytest.raises(InputError, match=f"it.d64: nothing was written.*{cause}.*G64"), Image.edit(path) as image:
        image.write("file", b"data")
        image.write_track(half_track, written := make(image.track(half_track)))
    assert zlib.crc32(path.read_bytes()) == before
    image.save(tmp_path / "it.g64")
    kept = Image.open(tmp_path / "it.g64")
    assert (kept.kind, kept.track(half_track), kept.read("file")) == ("g64", written, b"data")


@pytest.mark.parametrize("filler", [b"\x00", b"\x55", b"\xff"])
def test_an_erased_track_is_held_as_error_bytes_until_the_disk_is_formatted(filler):
    image = full_of_noise()
    image.write_track(2, filler * 7692)
    assert Image.from_bytes(image.to_bytes()).sectors.read_errors() == {(1, sector): 21 for sector in range(21)}
    bus = Bus(Drive(image))
    bus.open(2, b"#")
    assert [bus.command(command)[:2] for command in (b"U2 2 0 1 0", b"N:NEW,AB")] == ["21", "00"]
    assert image.to_bytes() == Image.blank("d64", "new", "ab").to_bytes()
    assert image.track(2) == Image.blank("d64", "new", "ab").track(2)
