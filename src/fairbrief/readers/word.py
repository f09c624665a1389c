"""Word files, as they read with every tracked change accepted. Headers and comments are left."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from fairbrief.readers import limits, markup, office
from fairbrief.readers.draft import Draft
from fairbrief.readers.limits import Unreadable
from fairbrief.readers.markup import Element, name_of
from fairbrief.readers.word_numbering import Numbering, attribute, setting
from fairbrief.readers.words import raised_number

_UNSEEN = {"pPr", "rPr", "sdtPr", "del", "moveFrom", "Fallback", "rt"}
_CHARACTERS = {"tab": " ", "ptab": " ", "br": " ", "cr": " ", "noBreakHyphen": "-"}
_SYMBOLS = {"F02D": "–", "F0BE": "—", "F0BC": "…", "F0B7": "•", "F0B0": "°", "F0B4": "×"}
_COUNTING_FIELD = re.compile(r"\s*(?:AUTONUM\w*|LISTNUM(?!.*\\l\s*[2-9]))")
_DROPPED_MARKER = "\ufdd2"


def read_word(path: Path) -> Draft:
    with office.open_archive(path) as archive, markup.xml_causes():
        names = archive.namelist()
        main = next((name for name in names if re.fullmatch(r"word/document\d*\.xml", name)), None)
        if main is None:
            raise Unreadable(_not_word(names))
        reader = _Reader(archive)
        with archive.open(main) as stream:
            blocks = etree.iterparse(stream, tag=("{*}p", "{*}tbl"), **markup.SAFE_XML)
            for _, block in blocks:
                ancestors = [name_of(ancestor) for ancestor in block.iterancestors()]
                if len(ancestors) > limits.NESTING:
                    raise limits.too_deep()
                if not {"p", "tbl", *_UNSEEN}.intersection(ancestors):
                    markup.check_depth(block)
                    reader.read_block(block, reader.draft)
                    block.clear()
        if any(name.startswith("word/afchunk") for name in names):
            raise Unreadable("holds text that Word has yet to convert; open it and save it again")
    return reader.draft


def _not_word(names: list[str]) -> str:
    if "content.xml" in names:
        return "is an OpenDocument file; save it as .docx or .xlsx"
    if any(name.startswith("xl/") for name in names):
        return "is an Excel workbook; name it .xlsx"
    return "is a zip archive, not a Word file; unpack it and give the folder"


class _Reader:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        def part(name: str) -> Element | None:
            name = f"word/{name}.xml"
            return markup.parse_xml(archive.read(name)) if name in archive.namelist() else None

        self.draft = Draft()
        self._numbering = Numbering(part("numbering"), part("styles"))
        self._notes = {
            (f"{kind}Reference", attribute(note, "id")): note
            for kind in ("footnote", "endnote")
            if (notes := part(f"{kind}s")) is not None
            for note in notes
        }
        self._counts = dict.fromkeys(("footnoteReference", "endnoteReference", "field"), 0)
        self._carried = ""

    def read_block(self, element: Element, draft: Draft) -> None:
        name = name_of(element)
        if name == "p":
            self._read_paragraph(element, draft)
        elif name not in _UNSEEN and element.find("{*}trPr/{*}del") is None:
            first = len(draft.blocks)
            for child in element:
                self.read_block(child, draft)
            if name == "tr":
                draft.join_row(first, len(element.findall("{*}tc")))

    def _read_paragraph(self, paragraph: Element, draft: Draft) -> None:
        boxes: list[Element] = []
        words = [self._carried]
        self._carried = ""
        self._gather(paragraph, words, boxes, draft)
        text = re.sub(f"{_DROPPED_MARKER}+(?=\\w)", " ", "".join(words))
        text = text.replace(_DROPPED_MARKER, "")
        properties = paragraph.find("{*}pPr")
        if properties is not None and paragraph.getnext() is not None and _is_deleted(properties):
            self._carried = text
            return
        label, style = self._numbering.next_label(properties)
        heading = re.fullmatch(r"Heading([1-6])", setting(properties, "{*}pStyle") or "")
        if text.strip():
            indent = None if properties is None else properties.find("{*}ind")
            style = style or attribute(indent, "left") or ""
            draft.add(f"{label} {text}", style, int(heading[1]) if heading else 0)
        for box in boxes:
            self.read_block(box, draft)

    def _gather(
        self, parent: Element, words: list[str], boxes: list[Element], draft: Draft
    ) -> None:
        for element in parent:
            name = name_of(element)
            if name == "t":
                words.append(element.text or "")
            elif name in _CHARACTERS:
                words.append(_CHARACTERS[name])
            elif name == "sym":
                words.append(_SYMBOLS.get((attribute(element, "char") or "").upper(), " "))
            elif name == "txbxContent":
                boxes.append(element)
            elif name in {"footnoteReference", "endnoteReference"}:
                words.append(_DROPPED_MARKER)
                if draft is self.draft:
                    self._read_note(name, attribute(element, "id"))
                if attribute(element, "customMarkFollows") in {"1", "true"}:
                    return
            elif name in {"instrText", "fldSimple"} and _COUNTING_FIELD.match(
                attribute(element, "instr") or element.text or ""
            ):
                self._counts["field"] += 1
                words.append(f"{self._counts['field']}. ")
            elif name == "r" and (instead := _run_instead(element, words)) is not None:
                words.append(instead)
            elif name not in _UNSEEN:
                self._gather(element, words, boxes, draft)

    def _read_note(self, kind: str, note_id: str | None) -> None:
        if (note := self._notes.pop((kind, note_id), None)) is not None:
            self._counts[kind] += 1
            inner = Draft()
            self.read_block(note, inner)
            text = " ".join(block.text for block in inner.blocks)
            self.draft.add_note(str(self._counts[kind]), text)


def _is_deleted(properties: Element) -> bool:
    return any(properties.find("{*}rPr/{*}" + name) is not None for name in ("del", "moveFrom"))


def _run_instead(run: Element, words: list[str]) -> str | None:
    """What stands for a run that is hidden, or is a footnote marker typed by hand."""
    for style in _styles_of(run):
        name = name_of(style)
        if name == "vanish" and attribute(style) not in {"0", "false"}:
            return ""
        if name == "vertAlign" and attribute(style) == "superscript":
            text = "".join(t.text or "" for t in run.iterfind("{*}t")).strip()
            if text.isdigit() and run.find("{*}footnoteReference") is None:
                if markup.words_of(run.getnext()).startswith(("/", "⁄")):
                    return f" {text}"
                return raised_number("".join(words[-2:]), text) or _DROPPED_MARKER
    return None


def _styles_of(run: Element) -> Iterator[Element]:
    if len(run) and name_of(run[0]) == "rPr":
        yield from run[0].iterchildren("{*}vanish", "{*}vertAlign")
