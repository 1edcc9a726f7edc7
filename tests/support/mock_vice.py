"""Stands in for a VICE that misbehaves: `python mock_vice.py FAULT VICE_OPTION...`."""

import socket
import struct
import sys
import threading

fault, options = sys.argv[1], sys.argv[2:]
if fault == "exits":
    print("Error - there is no joystick, which does no harm")
    print("Main: \x1b[91;40mError - the display is on fire\x1b[0m")
    print("Error - Machine initialization failed.")
    sys.exit(3)
if fault == "never listens":
    threading.Event().wait()

port = int(options[options.index("-binarymonitoraddress") + 1].rpartition(":")[2])
connection, _ = socket.create_server(("127.0.0.1", port)).accept()
while request := connection.recv(11, socket.MSG_WAITALL):
    _, _, length, number, command = struct.unpack("<BBIIB", request)
    connection.recv(length, socket.MSG_WAITALL) if length else None

    def answer(version=2, error=0, body=b"", command=command, number=number):
        return struct.pack("<BBIBBI", 2, version, len(body), command, error, number) + body

    replies = {
        "is silent": b"",
        "speaks version 3": answer(version=3),
        "rejects version 2": answer(error=0x82),
        "knows no commands": answer(error=0x83),
        "answers nothing of use": answer(),
        "is 3.6": answer(body=bytes([4, 3, 6, 1, 0, 4, 0, 0, 0, 0])),
        "speaks http": b"HTTP/1.1 400 Bad Request\r\n\r\n",
    }
    connection.sendall(replies[fault])
