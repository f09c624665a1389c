"""Bytes and text from a file that may be packed."""

import gzip
import io
import json
import lzma
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bs4.dammit import UnicodeDammit

from fairbrief.readers import limits
from fairbrief.readers.limits import Unreadable, check_size
from fairbrief.runtime.errors import FairbriefError

_PACKED = (".gz", ".xz")
_BLOCK_BYTES = 4 * limits.MEGABYTE
_UTF8_READ_AS_1252 = re.compile("â€|Â[£§\xa0]|Ã[©¨¶¼]")


def stem_and_suffix(path: Path) -> tuple[str, str]:
    """("a", ".jsonl") for a.JSONL.xz."""
    inner = Path(path.stem) if path.suffix.lower() in _PACKED else path
    return inner.stem, inner.suffix.lower()


@contextmanager
def causes() -> Iterator[None]:
    """Turn the failures of opening and unpacking into causes that a user can act on."""
    try:
        yield
    except FileNotFoundError:
        raise Unreadable("does not exist") from None
    except IsADirectoryError:
        raise Unreadable("is a folder, but a file is needed") from None
    except (EOFError, zlib.error, lzma.LZMAError, gzip.BadGzipFile):
        raise Unreadable("is damaged or cut short, so it cannot be unpacked") from None
    except OSError as error:
        raise Unreadable(f"cannot be read ({error.strerror or error})") from None


@contextmanager
def naming(path: Path | str) -> Iterator[None]:
    """Put the file's name before any cause."""
    try:
        with causes():
            yield
    except Unreadable as cause:
        raise FairbriefError(f"{path}: {cause}") from None


def open_unpacked(path: Path) -> io.BufferedIOBase:
    suffix = path.suffix.lower()
    if suffix == ".gz":
        return gzip.open(path)
    return lzma.open(path) if suffix == ".xz" else path.open("rb")


def read_bytes(path: Path, limit: int = limits.DOCUMENT_BYTES) -> bytes:
    check_size(path.stat().st_size, limit)
    blocks: list[bytes] = []
    with open_unpacked(path) as stream:
        while block := stream.read(_BLOCK_BYTES):
            blocks.append(block)
            check_size(sum(map(len, blocks)), limit, "once unpacked, is")
    return b"".join(blocks)


def decode(data: bytes) -> str:
    """Unicode if the bytes are valid as such, or else Windows-1252. Lines end in "\\n"."""
    if not data:
        return ""
    decoded = UnicodeDammit(data, [json.detect_encoding(data), "windows-1252"])
    text = decoded.unicode_markup or ""
    if "\0" in text:
        raise Unreadable("is not text: it is damaged, or in a format that fairbrief does not read")
    if not (decoded.original_encoding or "").startswith("utf") and (
        decoded.original_encoding != "windows-1252" or _UTF8_READ_AS_1252.search(text)
    ):
        raise Unreadable("is damaged, or mixes encodings or uses a rare one; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_text(path: Path | str) -> str:
    """A text file, however it was saved."""
    with naming(path):
        return decode(read_bytes(Path(path)))


def read_lines(path: Path) -> Iterator[str]:
    """The lines of a file of any length, with their ends."""
    with open_unpacked(path) as stream:
        while block := stream.read(_BLOCK_BYTES):
            if json.detect_encoding(block).startswith("utf-8"):
                rest = stream.readline(limits.DOCUMENT_BYTES + 1)
                start = len(block) - block.rfind(b"\n")
                check_size(start + len(rest), limits.DOCUMENT_BYTES, "has a line")
                block += rest
            else:  # UTF-16 cannot be cut at a newline byte.
                block += stream.read(limits.WHOLE_TABLE_BYTES)
                check_size(len(block), limits.WHOLE_TABLE_BYTES, "is UTF-16 and")
            yield from io.StringIO(decode(block))
