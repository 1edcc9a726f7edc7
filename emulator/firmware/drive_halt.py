"""How our 1541 firmware says that it has stopped, at something that it does not serve. See drive/halt.s."""

HALT_LOOP = 0xC0F0  # where the drive's processor then stays
HALT_MARK = 0x02D5  # where its RAM holds one of the marks

_REQUEST_MARK, _ADDRESS_MARK = b"UNSERVED", b"NO ENTRY"
_COMMAND, _COMMAND_LENGTH, _SECONDARY_ADDRESS = 0x0200, 0x0274, 0x83
_COMMAND_CHANNEL, _SAVE_CHANNEL = 15, 1


def halt_cause(ram: bytes) -> str | None:
    """Why the firmware has stopped, from the first three pages of the drive's RAM. None if it has not."""
    mark = ram[HALT_MARK:]
    if mark.startswith(_ADDRESS_MARK):
        address = int.from_bytes(mark[len(_ADDRESS_MARK) :][:2], "little")
        return f"code in the drive jumped to ${address:04X}, where our 1541 firmware has no entry point"
    if not mark.startswith(_REQUEST_MARK):
        return None
    codes = ram[_COMMAND:][: ram[_COMMAND_LENGTH]]
    text = "".join(chr(code) if ord(" ") <= code <= ord("Z") else "?" for code in codes)
    request = {_COMMAND_CHANNEL: "the command", _SAVE_CHANNEL: "saving"}.get(ram[_SECONDARY_ADDRESS], "opening")
    return f'our 1541 firmware does not serve {request} "{text}"'
