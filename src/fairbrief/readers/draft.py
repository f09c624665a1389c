"""What every format's reader produces: paragraphs and footnotes, on their way to a Document."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field

from fairbrief.readers.caption import caption
from fairbrief.readers.paragraph_numbers import paragraph_anchors
from fairbrief.readers.words import clean, hyphen_mender
from fairbrief.text.document import Anchor, Document

QUOTED = "quoted"
"""The style of a block that the markup shows to be a quotation, so its number is another's."""

LABEL = re.compile(
    r"[“‘\"']?(?:\((?:\d{1,4}[A-Z]{0,3}|[A-Za-z]{1,2}|[ivxl]{1,6}|[IVXL]{1,6})\)|\[\d{1,4}\]"
    r"|(?:\d{1,4}[A-Z]{0,2}(?:\.\d{1,3})*|[A-Za-z]|[ivxl]{1,6}|[IVXL]{1,6})[.)]"
    r"|\d{1,3}(?:\.\d{1,2})+|[•◦▪])"
)
_PAGE = re.compile("\ufdd0([^\ufdd1]{0,20})\ufdd1 ?")
_RULE = re.compile(r"[-_*=~.…–—\s]{3,}")
_LONGEST_CELL = 200


def page_mark(number: str) -> str:
    """Put this in a block's text where a page begins."""
    return f"\ufdd0{number[:20]}\ufdd1"


def without_page_marks(text: str) -> str:
    return _PAGE.sub("", text)


@dataclass(slots=True)
class Block:
    """A paragraph. `level` is a heading's rank from 1, and `depth` counts enclosing lists."""

    text: str
    style: str = ""
    level: int = 0
    depth: int = 0


@dataclass
class Draft:
    """`remarks` tell the user of anything in the file that could not be read."""

    blocks: list[Block] = field(default_factory=list)
    notes: list[tuple[str, str]] = field(default_factory=list)
    metadata: dict[str, str] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)

    def add(self, text: str, style: str = "", level: int = 0, depth: int = 0) -> None:
        text = " ".join(clean(text).split())
        if text and not _RULE.fullmatch(text):
            self.blocks.append(Block(text, style, level, depth))

    def add_note(self, marker: str, text: str) -> None:
        if text := " ".join(clean(without_page_marks(text)).split()):
            self.notes.append((marker, text))

    def join_row(self, first: int, cells: int) -> None:
        """Put the blocks from `first` on one line, if they are a row of data and not layout."""
        row = self.blocks[first : first + cells + 1]
        if len(row) < 2:
            return
        if cells == 2 and (LABEL.fullmatch(row[0].text) or row[0].text.isdigit()):
            row[0].text += " " + self.blocks.pop(first + 1).text
        elif len(row) <= cells and all(len(cell.text) <= _LONGEST_CELL for cell in row):
            self.blocks[first:] = [Block("\t".join(cell.text for cell in row), QUOTED)]

    def paragraphs(self) -> list[Block]:
        """The blocks with broken words mended, and each stranded number beside its text."""
        mend = hyphen_mender(" ".join([b.text for b in self.blocks] + [n for _, n in self.notes]))
        self.notes = [(marker, mend(note)) for marker, note in self.notes]
        joined: list[Block] = []
        for block in self.blocks:
            if joined and not block.level and LABEL.fullmatch(joined[-1].text):
                joined[-1].text += " " + mend(block.text)
                joined[-1].level = 0
            else:
                joined.append(Block(mend(block.text), block.style, block.level, block.depth))
        return joined

    def document(self, document_id: str, source: str) -> Document:
        """Footnotes follow the text, so that none interrupts a sentence."""
        parts: list[str] = []
        starts: list[tuple[int, str]] = []
        pages: list[Anchor] = []
        offset = 0
        for block in self.paragraphs():
            pieces = _PAGE.split(block.text)
            at = offset
            for before, number in zip(pieces[::2], pieces[1::2], strict=False):
                at += len(before)
                pages.append(Anchor(at, f"p. {number}"))
            if text := "".join(pieces[::2]).rstrip():
                if block.style != QUOTED:
                    starts.append((offset, block.style))
                parts.append(text)
                offset += len(text) + 2
        body = "\n\n".join(parts)
        anchors = _prefer(paragraph_anchors(body, starts), pages)
        for marker, note in self.notes:
            anchors.append(Anchor(offset, f"fn {marker}" if marker else "footnote"))
            parts.append(note)
            offset += len(note) + 2
        metadata = caption(body, self.metadata)
        return Document(document_id, "\n\n".join(parts), metadata, tuple(anchors), source)


def _prefer(paragraphs: list[Anchor], pages: list[Anchor]) -> list[Anchor]:
    """Paragraph numbers where there are any, and pages elsewhere."""

    def label_at(anchors: list[Anchor], offset: int) -> str:
        index = bisect_right(anchors, offset, key=lambda anchor: anchor.start)
        return anchors[index - 1].label if index else ""

    merged = [Anchor(start, label or label_at(pages, start)) for start, label in paragraphs]
    merged += [page for page in pages if not label_at(paragraphs, page.start)]
    return sorted(merged, key=lambda anchor: anchor.start)
