"""Parsing XML and HTML safely, and turning their elements into paragraphs."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any, TypeAlias

from lxml import etree

from fairbrief.readers import limits
from fairbrief.readers.draft import QUOTED, Draft, page_mark
from fairbrief.readers.limits import Unreadable
from fairbrief.readers.words import raised_number

Element: TypeAlias = etree._Element

SAFE_XML: dict[str, Any] = {
    "resolve_entities": "internal",
    "load_dtd": False,
    "no_network": True,
    "huge_tree": True,
    "remove_comments": True,
    "remove_pis": True,
}
_TOO_DEEP = etree.XPath("boolean(." + "/*" * limits.NESTING + ")")
# The parser would drop what follows an early end of the page.
_PAGE_END = re.compile(r"</(?:html|body)\s*>", re.IGNORECASE)
_NUMBERED = re.compile(r"\s*(?:\d{1,4}\.|\[\d{1,4}\])\s+[A-Z“]")
_CONTROL = re.compile(
    r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|&#0*(?:[0-8]|1[124-9]|2\d|3[01]|x0*(?:[0-8bcef]|1[\da-f]))\b;?",
    re.I,
)
_MARKER = re.compile(r"[\[(]?(?:FN ?)?(?:(\d{1,4})(?:, ?\d{1,4})*|[*†‡]{1,3})[\])]?")


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def words_of(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(map(str, element.itertext())).split())


def check_depth(element: Element) -> None:
    if _TOO_DEEP(element):
        raise limits.too_deep()


@contextmanager
def xml_causes() -> Iterator[None]:
    try:
        yield
    except etree.XMLSyntaxError as error:
        detail = " ".join(str(error.msg).split())
        if "depth" in detail.lower() and "entity" not in detail.lower():
            raise limits.too_deep() from None
        if "entity" in detail.lower():
            raise Unreadable(
                "uses an XML entity that is undefined, outside the file or too large, "
                f"which fairbrief never loads ({detail})"
            ) from None
        raise Unreadable(f"is damaged: its XML is not well formed ({detail})") from None


def parse_xml(source: str | bytes) -> Element:
    encoding = "utf-8" if isinstance(source, str) else None
    data = source.lstrip().encode(errors="replace") if isinstance(source, str) else source
    depth = 0
    with xml_causes():
        events = etree.iterparse(io.BytesIO(data), ("start", "end"), encoding=encoding, **SAFE_XML)
        for event, _ in events:
            depth += 1 if event == "start" else -1
            if depth > limits.NESTING:
                raise limits.too_deep()
    root: Element = events.root
    # An entity's elements give no events where it is used again.
    check_depth(root)
    return root


def parse_html(text: str) -> Element:
    options = {name: SAFE_XML[name] for name in ("huge_tree", "remove_comments", "remove_pis")}
    parser: Any = etree.HTMLParser(encoding="utf-8", **options)
    root = etree.fromstring(
        _PAGE_END.sub("", _CONTROL.sub(" ", text)).encode(errors="replace") or b" ", parser
    )
    if any("depth" in error.message for error in parser.error_log.filter_from_fatals()):
        raise limits.too_deep(limits.HTML_NESTING)
    return etree.Element("html") if root is None else root


class Part(Enum):
    """What an element is to a reader of the text."""

    INLINE = auto()
    SKIP = auto()
    GAP = auto()
    BREAK = auto()
    RAISED = auto()
    PAGE = auto()
    NUMBER = auto()
    BLOCK = auto()
    HEADING = auto()
    QUOTE = auto()
    LIST = auto()
    ROW = auto()
    NOTE = auto()


_ENCLOSING = {Part.BLOCK, Part.HEADING, Part.QUOTE, Part.LIST, Part.ROW}


class Flow:
    """Walks elements without recursion, gathering their words into a Draft."""

    def __init__(self, part_of: Callable[[Element], Part], draft: Draft | None = None) -> None:
        self.draft = draft or Draft()
        self._part_of = part_of
        self._words: list[str] = []
        self._number = ""
        self._open: list[tuple[Part, int]] = []
        self._quotes = self._lists = self._level = 0
        self._in_note = self._after_break = False

    def read(self, root: Element) -> Draft:
        walk: Any = etree.iterwalk(root, events=("start", "end"))
        for event, element in walk:
            if event == "end":
                self._leave(element)
                if element is not root:
                    self._say(element.tail)
                continue
            part = self._part_of(element)
            if part is Part.NOTE and self._in_note:
                part = Part.BLOCK
            if self._enter(element, part):
                self._say(element.text)
            else:
                walk.skip_subtree()
        self._end_block()
        self.draft.add(self._number)
        return self.draft

    def _enter(self, element: Element, part: Part) -> bool:
        """Whether to read what is inside."""
        if part in _ENCLOSING:
            self._end_block()
        self._open.append((part, len(self.draft.blocks)))
        self._quotes += part is Part.QUOTE
        self._lists += part is Part.LIST
        match part:
            case Part.HEADING:
                self._level = int(name_of(element)[1:]) if len(name_of(element)) == 2 else 1
            case Part.GAP:
                self._words.append(" ")
            case Part.BREAK:
                if self._after_break or _NUMBERED.match(element.tail or ""):
                    self._end_block()
                self._words.append(" ")
                self._after_break = True
            case Part.RAISED if marker := _MARKER.fullmatch(words_of(element)):
                if (element.tail or "").startswith(("/", "⁄")):
                    self._words.append(" ")
                    return True
                self._drop_marker(element, raised_number("".join(self._words[-2:]), marker[0]))
                return False
            case Part.PAGE:
                label = element.get("label") or element.get("data-label") or words_of(element)
                if numbers := re.findall(r"\d+", label):
                    self._words.append(page_mark(numbers[-1]))
                return False
            case Part.NUMBER:
                self._end_block()
                if self._number.count(" ") > 4:
                    self.draft.add(self._number)
                    self._number = ""
                self._number += words_of(element) + " "
                return False
            case Part.NOTE:
                self._read_note(element)
                self._drop_marker(element, "")
                return False
        return part is not Part.SKIP

    def _leave(self, element: Element) -> None:
        part, first = self._open.pop()
        if part in _ENCLOSING:
            self._end_block()
        self._quotes -= part is Part.QUOTE
        self._lists -= part is Part.LIST
        if part is Part.HEADING:
            self._level = 0
        elif part is Part.ROW:
            self.draft.join_row(first, len(element))

    def _drop_marker(self, element: Element, instead: str) -> None:
        self._words.append(instead + " " * (element.tail or "")[:1].isalnum())

    def _read_note(self, element: Element) -> None:
        inner = Flow(lambda e: Part.BLOCK if e is element else self._part_of(e))
        inner._in_note = True
        text = " ".join(block.text for block in inner.read(element).blocks)
        marker = element.get("marker") or element.get("label") or ""
        if marker:
            text = re.sub(rf"^(?:{re.escape(marker)}(?=\.?\s))?\.?\s*", "", text)
        self.draft.add_note(marker, text)

    def _say(self, text: str | None) -> None:
        if text:
            self._words.append(text)
            self._after_break = self._after_break and text.isspace()

    def _end_block(self) -> None:
        text = "".join(self._words)
        self._words.clear()
        self._after_break = False
        if text.strip():
            style = QUOTED if self._quotes else str(self._lists)
            self.draft.add(self._number + text, style, self._level, self._lists)
            self._number = ""
