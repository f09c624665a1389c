"""Bytes and text from a file that may be packed."""

import gzip
import io
import json
import logging
import lzma
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fairbrief.readers import limits
from fairbrief.readers.limits import Unreadable, check_size
from fairbrief.runtime.errors import FairbriefError

FIRST_BYTES = 2048
_PACKED = (".gz", ".xz")
_SUFFIX = re.compile(r"\.(?=\d?[A-Za-z])[A-Za-z0-9]{1,8}")
_CONTROL = bytes([*range(0x09), *range(0x0E, 0x1A)])
_MEANS_1252 = re.compile(r"utf|unicode|(?:us-)?ascii|iso-?8859-1$|latin-?1$")
_BLOCK_BYTES = 4 * limits.MEGABYTE
# What UTF-8, Mac Roman, DOS code pages and other scripts look like if taken for Windows-1252.
_MISREAD = re.compile(r"â€|Â[£§\xa0]|Ã[©¨¶¼]|[a-z.,][ÕÓ]|\bO?Õ[A-Z][a-z]|[a-z]‚|œ\d|[À-ÿ]{5}")

# Its warning would only repeat the refusal in `decode`.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def stem_and_suffix(path: Path) -> tuple[str, str]:
    """("a", ".jsonl") for a.JSONL.xz, but "Rao v. State" and "12.2019" have no suffix."""
    inner = Path(path.stem) if path.suffix.lower() in _PACKED else path
    if _SUFFIX.fullmatch(inner.suffix):
        return inner.stem, inner.suffix.lower()
    return inner.name, ""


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


def first_bytes(path: Path) -> bytes:
    with open_unpacked(path) as stream:
        return stream.read(FIRST_BYTES)


def read_bytes(path: Path, limit: int = limits.DOCUMENT_BYTES) -> bytes:
    check_size(path.stat().st_size, limit)
    blocks: list[bytes] = []
    with open_unpacked(path) as stream:
        while block := stream.read(_BLOCK_BYTES):
            blocks.append(block)
            check_size(sum(map(len, blocks)), limit, "once unpacked, is")
    return b"".join(blocks)


def seekable(path: Path) -> Path | io.BytesIO:
    """For a library that needs to move about in the file."""
    check_size(path.stat().st_size, limits.CONTAINER_BYTES)
    if path.suffix.lower() in _PACKED:
        return io.BytesIO(read_bytes(path, limits.UNPACKED_BYTES))
    return path


def decode(data: bytes, is_markup: bool = False) -> str:
    """Unicode if the bytes are valid as such; else what markup declares, or Windows-1252."""
    unicode = json.detect_encoding(data)
    try:
        text, is_sound = data.decode(unicode), True
    except UnicodeDecodeError:
        text, is_sound = _decode_legacy(data, is_markup, unicode)
    if _is_binary(text[:4096].rstrip("\0"), is_unmarked_wide=unicode.endswith(("-le", "-be"))):
        raise Unreadable("is not text: it is damaged, or in a format that fairbrief does not read")
    if not is_sound:
        raise Unreadable("is damaged, or mixes encodings or uses a rare one; save it as UTF-8")
    text = text.removeprefix("\ufeff").replace("\0", "")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _decode_legacy(data: bytes, is_markup: bool, unicode: str) -> tuple[str, bool]:
    """The text, and whether it can be trusted."""
    from bs4.dammit import EncodingDetector, UnicodeDammit  # Slow to import, and seldom needed.

    declared = EncodingDetector.find_declared_encoding(data, is_html=True) if is_markup else None
    legacy = declared if declared and not _MEANS_1252.match(declared) else "windows-1252"
    decoded = UnicodeDammit(data, [unicode, legacy])
    text = decoded.unicode_markup or ""
    is_legacy = decoded.original_encoding == legacy and unicode == "utf-8"
    return text, is_legacy and not (
        decoded.contains_replacement_characters or _MISREAD.search(text)
    )


def _is_binary(head: str, is_unmarked_wide: bool) -> bool:
    """Almost any bytes are valid UTF-16, so without its byte-order mark it must look Latin."""
    if is_unmarked_wide and 2 * sum(map(str.isascii, head)) < len(head):
        return True
    controls = len(head) - len(head.encode("ascii", "replace").translate(None, _CONTROL))
    return controls > max(2, len(head) // 20)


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
                block += stream.read(limits.UNPACKED_BYTES)
                check_size(len(block), limits.UNPACKED_BYTES, "is UTF-16 and")
            yield from io.StringIO(decode(block))
