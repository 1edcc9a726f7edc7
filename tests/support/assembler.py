"""A few lines of machine code for a test."""

from py65.assembler import Assembler
from py65.devices.mpu6502 import MPU
from py65.utils.addressing import AddressParser


def assemble(source, origin):
    """Semicolons part the statements, `name: ` labels one, and `byte 1 2` is data."""
    return assemble_with_labels(source, origin)[0]


def assemble_with_labels(source, origin):
    statements = [statement.strip().rpartition(": ") for statement in source.split(";")]
    parser = AddressParser(radix=10, labels={label: origin for label, _, _ in statements if label})
    assembler = Assembler(MPU(), parser)
    for _pass in range(2):
        code = []
        for label, _, statement in statements:
            if label:
                parser.labels[label] = origin + len(code)
            word, *values = statement.split()
            code += map(int, values) if word == "byte" else assembler.assemble(statement, origin + len(code))
    return bytes(code), parser.labels
