"""Reading and changing a compiled class, as chapter 4 of the Java Virtual Machine Specification lays it out.

Constants are only added, and an instruction is only replaced by one of its length, so that no offset moves.
"""

import struct
from collections.abc import Iterator
from typing import NamedTuple

UTF8, LONG, DOUBLE, CLASS, METHOD, NAME_AND_TYPE, METHOD_HANDLE = 1, 5, 6, 7, 10, 12, 15
CONSTANT_SIZES = {**dict.fromkeys((7, 8, 16, 19, 20), 2), METHOD_HANDLE: 3, LONG: 8, DOUBLE: 8}  # the rest take 4
INCREMENT, TABLE_SWITCH, LOOKUP_SWITCH, WIDE = 132, 170, 171, 196
INVOKE_VIRTUAL, INVOKE_SPECIAL, INVOKE_STATIC, NEW = 182, 183, 184, 187
INSTRUCTION_SIZES = {  # the rest take 1
    **dict.fromkeys((16, 18, *range(21, 26), *range(54, 59), 169, 188), 2),
    **dict.fromkeys((17, 19, 20, INCREMENT, *range(153, 169), *range(178, 185), NEW, 189, 192, 193, 198, 199), 3),
    197: 4,
    **dict.fromkeys((185, 186, 200, 201), 5),
}
POOL_AT = 8


class Method(NamedTuple):
    owner: bytes
    name: bytes
    descriptor: bytes


class ClassFile:
    def __init__(self, data: bytes) -> None:
        self._head = data[:POOL_AT]
        self.constants: list[bytes] = [b""]  # each with its tag; a long or a double is followed by an empty one
        at = POOL_AT + 2
        while len(self.constants) < number(data, POOL_AT):
            size = 2 + number(data, at + 1) if data[at] == UTF8 else CONSTANT_SIZES.get(data[at], 4)
            self.constants += [data[at : at + 1 + size], *[b""] * (data[at] in (LONG, DOUBLE))]
            at += 1 + size
        self.body = bytearray(data[at:])

    def __bytes__(self) -> bytes:
        return b"".join([self._head, struct.pack(">H", len(self.constants)), *self.constants, self.body])

    @property
    def name(self) -> bytes:
        return self.class_at(number(self.body, 2))

    @property
    def superclass(self) -> bytes:
        return self.class_at(number(self.body, 4))

    def text_at(self, index: int) -> bytes:
        return self.constants[index][3:]

    def class_at(self, index: int) -> bytes:
        return self.text_at(number(self.constants[index], 1))

    def method_at(self, index: int) -> Method:
        owner, signature = struct.unpack(">xHH", self.constants[index])
        return Method(self.class_at(owner), *map(self.text_at, struct.unpack(">xHH", self.constants[signature])))

    def add_class(self, name: bytes) -> int:
        return self._add(struct.pack(">BH", CLASS, self._add(text_constant(name))))

    def add_method(self, method: Method) -> int:
        name, descriptor = (self._add(text_constant(text)) for text in (method.name, method.descriptor))
        signature = self._add(struct.pack(">BHH", NAME_AND_TYPE, name, descriptor))
        return self._add(struct.pack(">BHH", METHOD, self.add_class(method.owner), signature))

    def methods(self) -> Iterator[tuple[Method, range]]:
        """Each with the place of its instructions in `body`."""
        body = self.body
        at = 8 + 2 * number(body, 6)
        for are_methods in (False, True):  # the fields come first, in the same form
            count, at = number(body, at), at + 2
            for _ in range(count):
                name, descriptor, attributes = struct.unpack_from(">2xHHH", body, at)
                code, at = range(0), at + 8
                for _ in range(attributes):
                    kind, size = struct.unpack_from(">HI", body, at)
                    if self.text_at(kind) == b"Code":
                        code = range(at + 14, at + 14 + struct.unpack_from(">I", body, at + 10)[0])
                    at += 6 + size
                if are_methods:
                    yield Method(self.name, self.text_at(name), self.text_at(descriptor)), code

    def instructions(self, code: range) -> Iterator[int]:
        """Where each one starts."""
        at = code.start
        while at < code.stop:
            yield at
            opcode = self.body[at]
            if opcode in (TABLE_SWITCH, LOOKUP_SWITCH):
                at += 4 - (at - code.start) % 4
                first = struct.unpack_from(">i", self.body, at + 4)[0]
                if opcode == TABLE_SWITCH:
                    at += 12 + 4 * (struct.unpack_from(">i", self.body, at + 8)[0] - first + 1)
                else:
                    at += 8 + 8 * first
            elif opcode == WIDE:
                at += 6 if self.body[at + 1] == INCREMENT else 4
            else:
                at += INSTRUCTION_SIZES.get(opcode, 1)

    def _add(self, constant: bytes) -> int:
        if constant not in self.constants:
            self.constants.append(constant)
        return self.constants.index(constant)


def text_constant(text: bytes) -> bytes:
    return struct.pack(">BH", UTF8, len(text)) + text


def number(data: bytes | bytearray, at: int) -> int:
    return int.from_bytes(data[at : at + 2])
