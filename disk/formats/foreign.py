"""Files that people take for a program or a disk image, known by their first bytes.

Any two bytes are a load address, so such a file would otherwise run as machine code.
"""

from knockbridge.disk.errors import InputError

_WEB_PAGES = (b"<!doctype", b"<html", b"<head", b"<?xml", b"<body", b"<!--")
_UNPACK = "; unpack it first"
_SIGNATURES = {
    (b"C64 tape image", b"C64S tape "): "a T64 archive, whose name should end in .t64",
    (b"C64-TAPE-RAW",): "a tape image, and tape is not emulated",
    (b"C64 CARTRIDGE", b"C128 CARTRIDGE"): "a cartridge, which runs if its name ends in .crt",
    (b"GCR-1541",): "a G64 image, whose name should end in .g64",
    (b"GCR-1571", b"P64-1541", b"MNIB-1541-RAW"): "a G71, P64 or NIB image, and only D64, D71, D81 and G64 are read",
    (b"PSID\0", b"RSID\0"): "a SID tune",
    (b"VICE Snapshot File",): "a snapshot of VICE",
    (b"PK\x03\x04",): f"a ZIP archive{_UNPACK}",
    (b"\x1f\x8b\x08",): f"a gzip archive{_UNPACK}",
    (b"7z\xbc\xaf", b"Rar!\x1a"): f"an archive{_UNPACK}",
    (b"\x89PNG", b"GIF87a", b"GIF89a", b"\xff\xd8\xff\xe0", b"\xff\xd8\xff\xe1"): "a picture",
    (b"%PDF-",): "a PDF document",
    (b"\x7fELF",): "a program for Linux",
    (b"version https://git-lfs",): "a Git LFS pointer; `git lfs pull` fetches the file itself",
}


def refuse_foreign(data: bytes, name: str, wanted: str) -> None:
    if data[:256].removeprefix(b"\xef\xbb\xbf").lstrip().lower().startswith(_WEB_PAGES):
        raise InputError(f"{name}: this is a web page, not {wanted}")
    for signatures, kind in _SIGNATURES.items():
        if data.startswith(signatures):
            raise InputError(f"{name}: not {wanted}, but {kind}")
