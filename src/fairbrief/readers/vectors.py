"""Word vectors from word2vec text or binary, GloVe and fastText .vec files, read as a stream."""

import codecs
import io
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fairbrief.readers.files import naming, open_unpacked, read_lines
from fairbrief.readers.limits import Unreadable

Vector = NDArray[np.float32]
_Rows = Iterator[tuple[bytes, bytes]]

MOST_DIMENSIONS = 20_000
_LONGEST_LINE = 1_000_000
_LONGEST_WORD = 10_000
_BLOCK = 1 << 20

HEAD = 30_000
"""So many rows are all kept. Past them the sample thins, by some 20,000 rows to a tenfold rank."""
_THINNING = 10_000

_HEADER = re.compile(rb"(\d{1,12})\s+(\d{1,12})")
_NOT_TEXT = re.compile(rb"[^\t\n\r\x20-\x7e]")
_OTHER_FORMATS = {
    b"\xba\x16\x4f\x2f": "is a whole fastText model; give its .vec file",
    b"\x80": "is a pickle, which is unsafe to open; write it with gensim's save_word2vec_format",
    b"PK\x03\x04": "is a zip archive; unpack it first",
    b"\x93NUMPY": "is a NumPy array, which holds no words",
    codecs.BOM_UTF16_LE: "is UTF-16; save it as UTF-8",
    codecs.BOM_UTF16_BE: "is UTF-16; save it as UTF-8",
}


@dataclass(frozen=True)
class VectorSample:
    """Some rows of a file. `ranks` gives each word's place among its `total` rows, from 1."""

    ranks: dict[str, int]
    matrix: Vector
    total: int


def read_vectors(path: Path, wanted: Collection[str], *, background: bool = True) -> VectorSample:
    """The `wanted` words and, with `background`, others of every rank. Other rows are not parsed.

    Where a word is repeated, its first row is used.
    """
    keys = {word.encode(errors="replace") for word in wanted}
    ranks: dict[str, int] = {}
    vectors: list[Vector] = []
    with naming(path), open_unpacked(path) as stream:
        rows, parse, promised = _open(stream)
        rank, next_sampled = 0, 1 if background else 0
        for rank, (key, body) in enumerate(rows, 1):
            if rank == next_sampled:
                next_sampled += 1 if rank < HEAD else 1 + rank // _THINNING
            elif key not in keys:
                continue
            word = key.decode(errors="replace")
            try:
                vector = parse(body)
            except ValueError as cause:
                raise Unreadable(f"row {rank:,} ({word[:40]!r}) {cause}") from None
            if vector is not None and word not in ranks:
                ranks[word] = rank
                vectors.append(vector)
        if promised not in (None, rank):
            raise Unreadable(f"holds {rank:,} vectors, but its first line says {promised:,}")
    matrix = np.stack(vectors) if vectors else np.empty((0, 1), dtype=np.float32)
    return VectorSample(ranks, matrix, rank)


def read_counts(path: Path, wanted: Collection[str]) -> dict[str, int]:
    """The counts of the `wanted` words, from lines of a word and a number."""
    counts: dict[str, int] = {}
    with naming(path):
        for number, line in enumerate(read_lines(path), 1):
            if not line.strip():
                continue
            *word, count = line.rsplit(None, 1)
            if not (word and count.isdecimal() and len(count) < 19):
                raise Unreadable(f"line {number:,} is not a word, a space and a whole number")
            if word[0].strip() in wanted and int(count):
                counts.setdefault(word[0].strip(), int(count))
    return counts


def _open(stream: io.BufferedIOBase) -> tuple[_Rows, Callable[[bytes], Vector | None], int | None]:
    start = stream.read(_BLOCK)
    for magic, cause in _OTHER_FORMATS.items():
        if start.startswith(magic):
            raise Unreadable(cause)
    start = start.removeprefix(codecs.BOM_UTF8).lstrip()
    first, _, rest = start.partition(b"\n")
    if header := _HEADER.fullmatch(first.strip()):
        promised, dimensions, start = int(header[1]), int(header[2]), rest
    else:
        promised, dimensions = None, len(first.split()) - 1
    if not start.strip():
        raise Unreadable("holds no vectors")
    if not 2 <= dimensions <= MOST_DIMENSIONS or not (header or _is_row(first)):
        raise Unreadable(
            "is not word2vec, GloVe or .vec: each line needs a word and "
            f"from 2 to {MOST_DIMENSIONS:,} numbers, with spaces between"
        )
    body = start.partition(b" ")[2][: 4 * dimensions]
    if header and _NOT_TEXT.search(body) and not _is_row(start.lstrip().partition(b"\n")[0]):
        return _binary_rows(stream, start, 4 * dimensions), _parse_binary, promised
    return _text_rows(stream, start), partial(_parse_text, dimensions), promised


def _is_row(line: bytes) -> bool:
    try:
        return len([float(number) for number in line.split()[1:]]) > 1
    except ValueError:
        return False


def _text_rows(stream: io.BufferedIOBase, start: bytes) -> _Rows:
    next_line = partial(stream.readline, _LONGEST_LINE)
    for line in chain(io.BytesIO(start + next_line()), iter(next_line, b"")):
        if len(line) >= _LONGEST_LINE:
            raise Unreadable(f"has a line longer than the limit of {_LONGEST_LINE:,} bytes")
        fields = line.split(None, 1)
        if len(fields) == 2:
            yield fields[0], fields[1]
        elif fields:
            yield fields[0], b""


def _binary_rows(stream: io.BufferedIOBase, buffer: bytes, width: int) -> _Rows:
    at = 0
    while True:
        if len(buffer) - at < _LONGEST_WORD + width:
            buffer, at = buffer[at:] + stream.read(_BLOCK), 0
        space = buffer.find(b" ", at, at + _LONGEST_WORD)
        end = space + 1 + width
        if space < 0 or end > len(buffer):
            if buffer[at:].strip():
                raise Unreadable("is damaged or cut short")
            return
        yield buffer[at:space].lstrip(b"\n"), buffer[space + 1 : end]
        at = end


def _parse_binary(body: bytes) -> Vector:
    return _finite(np.frombuffer(body, dtype="<f4"))


def _parse_text(dimensions: int, body: bytes) -> Vector | None:
    """None for a word with a space in it: GloVe has a few, such as "at name@domain.com"."""
    fields = body.split()
    if len(fields) > dimensions and not _is_row(b"word " + body):
        return None
    if len(fields) != dimensions:
        raise ValueError(f"has {len(fields)} numbers, not {dimensions}")
    try:
        with np.errstate(over="ignore"):
            vector = np.array(list(map(float, fields)), dtype=np.float32)
    except ValueError:
        raise ValueError("has a value that is not a number") from None
    return _finite(vector)


def _finite(vector: Vector) -> Vector:
    if not np.isfinite(vector).all():
        raise ValueError("has a value that is not a finite number")
    return vector
