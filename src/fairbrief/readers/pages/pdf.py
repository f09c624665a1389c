"""The lines of a PDF's text layer."""

import ctypes
import math
import re
import threading
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from fairbrief.readers import files, limits
from fairbrief.readers.draft import Draft
from fairbrief.readers.limits import Unreadable
from fairbrief.readers.pages.furniture import remove_furniture
from fairbrief.readers.pages.lines import Line, Page, marker
from fairbrief.readers.pages.paragraphs import read_pages
from fairbrief.readers.words import BROKEN, raised_number

_TOKEN = re.compile(r"\d+|[*†‡]+|[^\s\d*†‡\x02\ufffe]+[\x02\ufffe]?|[\x02\ufffe]")
_MARKER_TEXT = re.compile(r"\d{1,4}|[*†‡]{1,3}")
_GARBLED = re.compile(r"[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_OCR = "run it through OCR (such as OCRmyPDF) first"
_PDFIUM = threading.Lock()  # The library is not thread-safe.


class _Token(NamedTuple):
    text: str
    spaced: bool
    left: float
    right: float
    baseline: float
    size: float


def read_pdf(path: Path) -> Draft:
    with _PDFIUM:
        pages = _load(path)
    remove_furniture(pages)
    lengths = [sum(len(line.text) for line in page.lines) for page in pages]
    # A scan may still carry a stamp or a header as text.
    scans = [at for at, page in enumerate(pages) if page.has_picture and lengths[at] < 150]
    if not any(lengths) or len(scans) == len(pages):
        raise Unreadable(f"is a scan with no text layer; {_OCR}")
    if sum(len(_GARBLED.findall(line.text)) for p in pages for line in p.lines) > sum(lengths) / 8:
        raise Unreadable(f"has a text layer whose fonts do not say what the letters are; {_OCR}")
    listed = ", ".join(str(at + 1) for at in scans[:10]) + ("..." if len(scans) > 10 else "")
    if 2 * len(scans) >= len(pages):
        raise Unreadable(f"is partly a scan, with no text layer on page {listed}; {_OCR}")
    draft = read_pages(pages)
    if scans:
        draft.remarks.append(f"page {listed}: a picture with no text layer; if it is text, {_OCR}")
    return draft


def _load(path: Path) -> list[Page]:
    try:
        document = pdfium.PdfDocument(files.seekable(path))
    except pdfium.PdfiumError as error:
        if re.search("password|security", str(error), re.IGNORECASE):
            raise Unreadable("is a PDF locked with a password; save a copy without one") from None
        raise Unreadable("is a damaged PDF, or was cut short") from None
    try:
        limits.check_pages(len(document))
        pages, characters = [], 0
        for index in range(len(document)):
            page = document[index]
            text = page.get_textpage()
            characters += text.count_chars()
            limits.check_size(characters, limits.DOCUMENT_BYTES, "has text")
            pages.append(_read_page(page, text, index + 1))
            page.close()
        return pages
    except pdfium.PdfiumError:
        raise Unreadable("is a damaged PDF: one of its pages cannot be opened") from None
    finally:
        document.close()


def _read_page(page: Any, text: Any, number: int) -> Page:
    left, bottom, right, top = page.get_bbox()
    turned: dict[int, list[_Token]] = {}
    for degrees, token in _tokens(text, (left, bottom, right, top)):
        turned.setdefault(degrees, []).append(token)
    # Text at another angle is a watermark or a stamp in the margin.
    upright = max(turned, key=lambda degrees: len(turned[degrees]), default=0)
    height = right - left if upright in {90, 270} else top - bottom
    result = Page(number, height, [_line(run) for run in _runs(turned.get(upright, []))])
    pictured, paths = 0.0, 0
    for shape in page.get_objects([raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE], max_depth=3):
        x0, y0, x1, y1 = shape.get_bounds()
        paths += shape.type == raw.FPDF_PAGEOBJ_PATH
        if shape.type == raw.FPDF_PAGEOBJ_IMAGE:
            pictured += (x1 - x0) * (y1 - y0)
        elif y1 - y0 < 3 and x1 - x0 > 50 and x0 - left < 0.3 * (right - left):
            result.rules.append(top - y1)
    # Letters may also be drawn as outlines.
    result.has_picture = pictured > 0.35 * (right - left) * (top - bottom) or paths > 500
    return result


def _tokens(text: Any, box: tuple[float, ...]) -> Iterator[tuple[int, _Token]]:
    """Words and numbers with their angle, placed as if the page were turned to read them."""
    count, handle = text.count_chars(), text.raw
    characters = text.get_text_range() if count else ""
    if len(characters) != count:
        codes = (raw.FPDFText_GetUnicode(handle, index) for index in range(count))
        characters = "".join(chr(min(code, 0x10FFFF)) for code in codes)
    x, y, matrix, last = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX(), raw.FS_RECTF()
    left, bottom, right, top = box
    for word in _TOKEN.finditer(characters):
        start = word.start()
        raw.FPDFText_GetCharOrigin(handle, start, x, y)
        raw.FPDFText_GetMatrix(handle, start, matrix)
        raw.FPDFText_GetLooseCharBox(handle, word.end() - 1, last)
        size = abs(raw.FPDFText_GetFontSize(handle, start)) * math.hypot(matrix.c, matrix.d)
        degrees = round(math.degrees(math.atan2(matrix.b, matrix.a)) / 15) * 15 % 360
        if degrees == 90:
            place = y.value - bottom, last.top - bottom, x.value - left
        elif degrees == 180:
            place = right - x.value, right - last.left, y.value - bottom
        elif degrees == 270:
            place = top - y.value, top - last.bottom, right - x.value
        else:
            place = x.value - left, last.right - left, top - y.value
        spaced = characters[start - 1 : start].isspace()
        yield degrees, _Token(word[0].replace("\x02", BROKEN), spaced, *place, max(size, 1.0))


def _runs(tokens: list[_Token]) -> list[list[_Token]]:
    """Tokens that follow each other along one line, with no wide gap."""
    runs: list[list[_Token]] = []
    for token in tokens:
        if runs:
            before = runs[-1][-1]
            size = max(before.size, token.size)
            level = abs(token.baseline - before.baseline) < 0.7 * size
            onwards = token.left > before.left - size and token.left - before.right < 2.5 * size
            in_margin = len(runs[-1]) == 1 and token.left - before.right > size
            if level and onwards and not (in_margin and len(before.text) < 3):
                runs[-1].append(token)
                continue
        runs.append([token])
    return runs


def _line(run: list[_Token]) -> Line:
    weights: Counter[tuple[float, float]] = Counter()
    for token in run:
        weights[round(token.size, 1), round(token.baseline, 1)] += len(token.text)
    size, baseline = max(weights, key=lambda key: key[0] if len(run) < 4 else weights[key])
    words: list[str] = []
    for at, token in enumerate(run):
        raised = token.size < 0.9 * size and baseline - token.baseline > 0.12 * size
        following = run[at + 1].text if at + 1 < len(run) else ""
        if raised and _MARKER_TEXT.fullmatch(token.text) and following[:1] not in {"/", "⁄"}:
            words.append(raised_number("".join(words[-2:]), token.text) or marker(token.text))
        else:
            # pdfium breaks the line around raised letters: "9th" must stay one word.
            touches = at > 0 and token.left - run[at - 1].right < 0.1 * size
            shifted = at > 0 and abs(token.baseline - run[at - 1].baseline) > 0.12 * size
            spaced = (token.spaced and not (touches and shifted)) or (
                raised and token.text.isdigit()
            )
            words.append(" " * spaced + token.text)
    return Line("".join(words).strip(), run[0].left, run[-1].right, baseline, size)
