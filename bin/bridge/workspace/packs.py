"""Writes files into a git pack byte for byte, with no filter, and without ever holding a large one in memory."""

import hashlib
import os
import struct
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import BinaryIO

from bridge.workspace.objects import CHUNK_BYTES, Objects

_TYPES = {"tree": 2, "blob": 3}
_NO_SURPRISES = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0)  # it may be a link or a pipe by now


class UnreadableError(Exception):
    """The file could not be read. A failure to write the pack is an OSError."""


class Pack:
    def __init__(self, file: BinaryIO, hash_name: str, already_kept: Callable[[], Iterable[str]]) -> None:
        self._file, self._hash_name, self._already_kept = file, hash_name, already_kept
        self.count = 0
        file.write(bytes(12))

    @cached_property
    def _kept(self) -> set[str]:
        return set(self._already_kept())

    def add(self, content: bytes, kind: str = "blob") -> str:
        name = hashlib.new(self._hash_name, b"%s %d\0%s" % (kind.encode(), len(content), content)).hexdigest()
        if self._is_new(name):
            self._file.write(_header(kind, len(content)) + zlib.compress(content, 0))
        return name

    def add_file(self, path: str | Path, length: int) -> str:
        """The first `length` bytes, so that a log that grows meanwhile still has an end."""
        if length <= CHUNK_BYTES:
            return self.add(b"".join(_chunks(path, length)))
        name = self._name_of(_chunks(path, length), length)
        if name in self._kept:
            return name
        start = self._file.tell()
        try:
            name = self._name_of(self._written(_chunks(path, length), length), length)  # it may have changed since
        except UnreadableError:
            self._file.truncate(self._file.seek(start))
            raise
        if not self._is_new(name):
            self._file.truncate(self._file.seek(start))
        return name

    def finish(self) -> str:
        self._file.seek(0)
        self._file.write(struct.pack(">4sII", b"PACK", 2, self.count))
        self._file.seek(0)
        digest = hashlib.new(self._hash_name)
        for chunk in iter(partial(self._file.read, CHUNK_BYTES), b""):
            digest.update(chunk)
        self._file.write(digest.digest())
        self._file.flush()
        os.fsync(self._file.fileno())
        return digest.hexdigest()

    def _name_of(self, chunks: Iterable[bytes], length: int) -> str:
        digest = hashlib.new(self._hash_name, b"blob %d\0" % length)
        for chunk in chunks:
            digest.update(chunk)
        return digest.hexdigest()

    def _written(self, chunks: Iterable[bytes], length: int) -> Iterator[bytes]:
        packer = zlib.compressobj(0)
        self._file.write(_header("blob", length))
        for chunk in chunks:
            self._file.write(packer.compress(chunk))
            yield chunk
        self._file.write(packer.flush())

    def _is_new(self, name: str) -> bool:
        if name in self._kept:
            return False
        self._kept.add(name)
        self.count += 1
        return True


@contextmanager
def packing(objects: Objects, already_kept: Callable[[], Iterable[str]] = tuple) -> Iterator[Pack]:
    """What is added in the block can be read from `objects` after it."""
    with objects.scratch() as scratch:
        path = Path(scratch, "new.pack")
        with open(path, "w+b") as file:
            pack = Pack(file, objects.hash_name, already_kept)
            yield pack
            if not pack.count:
                return
            name = pack.finish()
        objects.git.output("index-pack", str(path))
        for ending in (".pack", ".idx"):  # git finds a pack by its index
            path.with_suffix(ending).replace(objects.folder / f"objects/pack/pack-{name}{ending}")


def _chunks(path: str | Path, length: int) -> Iterator[bytes]:
    try:
        with open(path, "rb", buffering=0, opener=lambda name, flags: os.open(name, flags | _NO_SURPRISES)) as file:
            while length and (chunk := file.read(min(length, CHUNK_BYTES))):
                length -= len(chunk)
                yield chunk
    except OSError as error:
        raise UnreadableError from error
    if length:
        raise UnreadableError


def _header(kind: str, length: int) -> bytes:
    header, length = [_TYPES[kind] << 4 | length & 15], length >> 4
    while length:
        header[-1] |= 128
        header.append(length & 127)
        length >>= 7
    return bytes(header)
