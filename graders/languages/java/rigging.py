"""Pointing a compiled program at the shim's stand-ins. The student's source is compiled as it is.

The shim's own classes say what is replaced, each by bearing the name of one of the JDK's:

    croupier.Generators.Random    takes that class's place everywhere, as do its neighbours and Terminal.Console
    croupier.Calls.Math           its methods are called in place of that class's; a receiver becomes the first argument
    croupier.Paths.File           is made in place of that class, where it has the same constructor; so is Clock.Date
"""

import io
import re
import struct
import zipfile

from .class_files import (
    INVOKE_SPECIAL,
    INVOKE_STATIC,
    INVOKE_VIRTUAL,
    METHOD_HANDLE,
    NEW,
    UTF8,
    ClassFile,
    Method,
    number,
    text_constant,
)

GENERATOR = re.compile(rb"java/(?:util|util/concurrent|security)/((?:ThreadLocal|Splittable|Secure)?Random)(?![\w$])")
CONSOLE = re.compile(rb"java/io/Console(?![\w$])")
CALLS, PATHS, CLOCK = b"croupier/Calls$", b"croupier/Paths$", b"croupier/Clock$"
VIRTUAL_HANDLE, STATIC_HANDLE = 5, 6


class Rigging:
    def __init__(self, shim_jar: bytes) -> None:
        with zipfile.ZipFile(io.BytesIO(shim_jar)) as jar:
            classes = [ClassFile(jar.read(name)) for name in jar.namelist()]
        self._offered = {method for each in classes for method, _ in each.methods()}

    def rig(self, file: ClassFile) -> None:
        for index, constant in enumerate(file.constants):
            if constant[:1] == bytes([UTF8]):
                text = GENERATOR.sub(rb"croupier/Generators$\1", file.text_at(index))
                file.constants[index] = text_constant(CONSOLE.sub(b"croupier/Terminal$Console", text))
        for index, constant in enumerate(list(file.constants)):
            if constant[:1] == bytes([METHOD_HANDLE]) and constant[1] in (VIRTUAL_HANDLE, STATIC_HANDLE):
                called = file.method_at(number(constant, 2))
                if stand_in := self._stand_in(CALLS, called, has_receiver=constant[1] == VIRTUAL_HANDLE):
                    file.constants[index] = struct.pack(">BBH", METHOD_HANDLE, STATIC_HANDLE, file.add_method(stand_in))
        for _, code in file.methods():
            self._rig_code(file, code)

    def _rig_code(self, file: ClassFile, code: range) -> None:
        body, declared = file.body, {method for method, _ in file.methods()}
        unmade: list[int] = []  # each `new` whose constructor has yet to be called
        for at in file.instructions(code):
            if body[at] == NEW:
                unmade.append(at)
            if body[at] not in (INVOKE_VIRTUAL, INVOKE_SPECIAL, INVOKE_STATIC):
                continue
            called = file.method_at(number(body, at + 1))
            if body[at] == INVOKE_STATIC and called.owner == file.name and called not in declared:
                called = called._replace(owner=file.superclass)  # as `sleep(500)` in a subclass of Thread
            if body[at] != INVOKE_SPECIAL:
                if stand_in := self._stand_in(CALLS, called, has_receiver=body[at] == INVOKE_VIRTUAL):
                    struct.pack_into(">BH", body, at, INVOKE_STATIC, file.add_method(stand_in))
            elif called.name == b"<init>" and unmade and file.class_at(number(body, unmade[-1] + 1)) == called.owner:
                made_at = unmade.pop()
                if stand_in := self._stand_in(PATHS, called) or self._stand_in(CLOCK, called):
                    struct.pack_into(">H", body, made_at + 1, file.add_class(stand_in.owner))
                    struct.pack_into(">H", body, at + 1, file.add_method(stand_in))

    def _stand_in(self, prefix: bytes, called: Method, has_receiver: bool = False) -> Method | None:
        descriptor = b"(L%s;%s" % (called.owner, called.descriptor[1:]) if has_receiver else called.descriptor
        stand_in = Method(prefix + called.owner.rpartition(b"/")[2], called.name, descriptor)
        return stand_in if called.owner.startswith(b"java/") and stand_in in self._offered else None
