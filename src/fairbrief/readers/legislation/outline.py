"""Provisions from paragraphs, going by their numbers alone."""

import re
from dataclasses import dataclass

from fairbrief.readers import limits
from fairbrief.readers.draft import Block
from fairbrief.readers.legislation.numbers import (
    CLAUSE,
    DIVISION,
    PATH,
    POINT,
    ROMANS,
    RUN_IN_HEADING,
    SECTION,
    readings_of,
    split_heading,
)
from fairbrief.readers.legislation.tree import Node, tidy

_ASIDE = re.compile(r"Provided (?:further |also )?that|Explanation|Illustrations?\b|Exception")
_INTRODUCES_QUOTATION = re.compile(
    r"\b(?:insert(?:ed)?|substituted?|add(?:ed)?|replaced|read|following|follows)\b[^.]{0,30}[—:–-]$"
)
_REFERENCE = re.compile(r"Sections? \d[\d(), ]{0,30}(?:and [\d()]+)?\.?")
_UNITS = {"article": "art.", "§": "§", "sec.": "§", "rule": "r.", "regulation": "reg."}
_RANKS = {"schedule": 0, "annex": 0, "title": 1, "part": 2, "chapter": 3}
_CROSS_HEADING = 9


@dataclass
class _Open:
    """A clause that may yet get children. `series` is its list's first label: 1, a, i, A or I."""

    node: Node
    series: str
    count: int
    depth: int


def outline(blocks: list[Block], depth_is_known: bool = False, unit: str = "s.") -> Node:
    """With `depth_is_known`, the blocks' depths say where a list ends."""
    builder = _Builder(depth_is_known, unit)
    for at, block in enumerate(blocks):
        builder.read(block, blocks[at + 1 : at + 4])
    return builder.top


class _Builder:
    def __init__(self, depth_is_known: bool, unit: str) -> None:
        self.top = Node("division")
        self._depth_is_known, self._unit = depth_is_known, unit
        self._divisions: list[tuple[int, Node]] = []
        self._section: Node | None = None
        self._section_count = 0
        self._sections_have_words = self._in_schedule = self._clause_was_heading = False
        self._unnamed: list[Node] = []
        self._clauses: list[_Open] = []
        self._awaits_heading: Node | None = None
        self._heading_above = self._last_words = ""
        self._quotation: Node | None = None
        self._quoted_paragraphs = 0

    def read(self, block: Block, ahead: list[Block]) -> None:
        text = block.text
        awaits, self._awaits_heading = self._awaits_heading, None
        if self._read_quotation(text) or self._read_path(text):
            pass
        elif division := DIVISION.fullmatch(text):
            self._open_division(Node("division", division[1], division[2] or ""), block.level)
        elif ahead and self._is_reference(ahead[0]) and self._is_heading(text) and not awaits:
            self._open_unnamed_schedule(text)
        elif self._is_reference(block):
            self._awaits_heading = awaits
        elif self._read_section(block, ahead):
            pass
        elif CLAUSE.match(text) or (self._section and POINT.match(text)):
            self._read_clauses(text, block.depth, ahead)
        elif (
            awaits
            and not (awaits.heading or awaits.text)
            and (block.level or self._is_heading(text))
        ):
            awaits.heading = text
        elif awaits and awaits.kind == "clause" and text[0].isupper() and not block.level:
            awaits.heading, awaits.text = awaits.text, text
        elif self._clause_was_heading and text[0].islower():
            self._innermost().text += " " + text
        elif block.level or (self._is_heading(text) and self._heads_section(ahead)):
            if ahead and self._is_bare_section(ahead[0]):
                self._heading_above = text
            else:
                self._open_division(Node("division", heading=text), block.level)
        else:
            self._read_words(text, block.depth)
        self._last_words = text
        self._clause_was_heading = bool(
            block.level and CLAUSE.match(text) and self._innermost().text
        )

    def _is_reference(self, block: Block) -> bool:
        """The note beside a schedule's title of the section that introduces it."""
        numbered_bare = (
            bool(self._section_count or self._in_schedule) and not self._sections_have_words
        )
        return numbered_bare and bool(_REFERENCE.fullmatch(block.text))

    def _open_unnamed_schedule(self, heading: str) -> None:
        """Scraped text may lose the line that says "Schedule 1"."""
        self._unnamed.append(Node("division", heading=heading, unit="Schedule"))
        if len(self._unnamed) > 1:
            self._unnamed[0].unit = "Schedule 1"
            self._unnamed[-1].unit = f"Schedule {len(self._unnamed)}"
        self._open_division(self._unnamed[-1], 0)

    def _is_heading(self, text: str) -> bool:
        if self._depth_is_known or len(text) > 150 or not text[0].isupper() or "\t" in text:
            return False
        return not re.search(r"(?:[,;:—–-]|(?<!etc)\.[)\]”]?|\b(?:and|or))$", text)

    def _heads_section(self, ahead: list[Block]) -> bool:
        rest = [block for block in ahead if SECTION.fullmatch(block.text) or block is ahead[0]]
        return bool(rest) and bool(
            SECTION.fullmatch(rest[0].text) or (self._is_heading(rest[0].text) and len(rest) > 1)
        )

    def _is_bare_section(self, block: Block) -> bool:
        """Whether the block opens a section but has no heading, which then stands above it."""
        section = SECTION.fullmatch(block.text)
        if not section or section["word"] or block.level:
            return False
        return not section["rest"] or not split_heading(section["rest"], False)[0]

    def _container(self) -> Node:
        return self._divisions[-1][1] if self._divisions else self.top

    def _open_division(self, node: Node, level: int) -> None:
        words = (node.number or node.unit).lower().split()
        rank = next((_RANKS[word] for word in words if word in _RANKS), None)
        if rank is None:
            rank = 4 if words else _CROSS_HEADING + level
        while self._divisions and self._divisions[-1][0] >= rank:
            self._divisions.pop()
        self._divisions.append((rank, self._container().add(node)))
        self._section, self._clauses = None, []
        self._awaits_heading = node if node.number else None
        if rank == 0:
            self._section_count, self._in_schedule = 0, True

    def _read_section(self, block: Block, ahead: list[Block]) -> bool:
        section = SECTION.fullmatch(block.text)
        if not section or (self._depth_is_known and block.depth):
            return False
        word, rest, count = (
            (section["word"] or "").strip().lower(),
            section["rest"],
            int(section["count"]),
        )
        if rest[:1].islower() or (
            word and rest[:1] == "(" and " " not in block.text[: len(block.text) - len(rest)][-1:]
        ):
            return False
        if self._depth_is_known and word and not block.level:
            return False
        if word == "section" and (self._depth_is_known or self._unit == "art."):
            self._open_division(Node("division", section["number"], rest), block.level)
            return True
        if word in {"section", "article", "rule", "regulation"} and not (
            block.level
            or not rest
            or count == self._section_count + 1
            or split_heading(rest, False)[0]
            or section["number"][-1] == "."
        ):
            return False
        if not word:
            if self._sections_have_words and not self._in_schedule:
                return False
            restarts = count == 1 and self._section is None and self._section_count > 1
            if restarts and not self._in_schedule:
                self._open_unnamed_schedule("")
            is_first = not self._section_count and (count < 1000 or section["number"][-1] == ".")
            step = count - self._section_count
            if not (
                block.level
                or is_first
                or restarts
                or 0 < step <= 30
                or (step == 0 and not section["number"].rstrip(".").isdigit())
            ):
                return False
        self._sections_have_words |= bool(word)
        self._unit = _UNITS.get(word, self._unit)
        heading, rest = split_heading(rest, bool(block.level))
        node = Node("section", section["number"], heading or self._heading_above, unit=self._unit)
        self._section = self._container().add(node)
        self._section_count, self._clauses, self._heading_above = count, [], ""
        if CLAUSE.match(rest):
            self._read_clauses(rest, block.depth, ahead)
        elif rest:
            node.say(rest)
        elif word:
            self._awaits_heading = node
        return True

    def _read_path(self, text: str) -> bool:
        """A number that spells out its own place: 1.2.a."""
        path = PATH.match(text)
        parts = path[0].split(".") if path else []
        if not path or not self._section or parts[0] != self._section.number.rstrip("."):
            return False
        del self._clauses[len(parts) - 2 :]
        self._open_clause(
            Node("clause", f"({parts[-1]})", text=text[path.end() :].strip()), "", 0, 0
        )
        return True

    def _read_clauses(self, text: str, depth: int, ahead: list[Block]) -> None:
        opened = None
        while (label := CLAUSE.match(text) or (None if opened else POINT.match(text))) and (
            readings := readings_of(label[2])
        ):
            if label[1].endswith("."):
                readings = [("1.", readings[0][1])]
            series, count = self._place(readings, label[2], depth, ahead, nests=opened is not None)
            if self._section is None and not self._clauses and self._depth_is_known:
                opened = Node("section", label[1], unit="recital")
            else:
                opened = Node("clause", label[1])
            self._open_clause(opened, series, count, depth)
            text = text[label.end() :]
        if opened is None:
            self._read_words(text, depth)
        else:
            run_in = RUN_IN_HEADING.fullmatch(text)
            if run_in and len(run_in[1]) < 80 and run_in[2] and self._unit == "§":
                opened.heading, text = run_in[1], run_in[2]
            opened.say(text)
            if text and not opened.heading and self._unit == "§" and self._is_heading(text):
                self._awaits_heading = opened

    def _place(
        self,
        readings: list[tuple[str, int]],
        label: str,
        depth: int,
        ahead: list[Block],
        nests: bool,
    ) -> tuple[str, int]:
        """Close the clauses that this label follows, and say which list it is in."""
        if nests:
            return min(readings, key=lambda reading: reading[1])
        if self._depth_is_known:
            self._clauses = [clause for clause in self._clauses if clause.depth < depth]
            return readings[0]
        following = next((m[2].lower() for b in ahead if (m := CLAUSE.match(b.text))), "")
        if label.lower() == "i" and following == "ii":
            readings = readings[:1]
        is_inserted = not label.isdigit() and len(label) > 1 and label.lower() not in ROMANS
        for at in reversed(range(len(self._clauses))):
            for series, count in readings:
                step = count - self._clauses[at].count
                if series == self._clauses[at].series and (
                    step == 1 or (step == 0 and is_inserted)
                ):
                    del self._clauses[at:]
                    return series, count
        series, count = min(readings, key=lambda reading: reading[1])
        # Repeals leave gaps, and a second list may follow the words that closed the first.
        for at in reversed(range(len(self._clauses))):
            for reading in readings if count > 1 else [(series, count)]:
                if self._clauses[at].series == reading[0] and (
                    count > 1 or at + 1 == len(self._clauses)
                ):
                    del self._clauses[at:]
                    return reading
        return series, count

    def _open_clause(self, node: Node, series: str, count: int, depth: int) -> None:
        if len(self._clauses) > limits.NESTING:
            raise limits.too_deep()
        self._clauses.append(_Open(self._innermost().add(node), series, count, depth))

    def _innermost(self) -> Node:
        return self._clauses[-1].node if self._clauses else self._section or self._container()

    def _read_words(self, text: str, depth: int) -> None:
        """Unnumbered words that follow an item of a list close that list."""
        last = self._innermost()
        if self._depth_is_known:
            self._clauses = [clause for clause in self._clauses if clause.depth <= depth]
            if text.startswith("This ") and "shall be binding in its entirety" in text:
                self._divisions, self._section, self._clauses = [], None, []
        elif last.text and self._clauses and not re.search(r"[—:–-]$", self._last_words):
            while self._clauses and not self._clauses[-1].node.number:
                self._clauses.pop()
            in_list = bool(self._clauses) and not re.match(
                r"\(\d|\d", self._clauses[-1].node.number
            )
            if in_list and not (_ASIDE.match(text) and not self._last_words.endswith(".")):
                self._clauses.pop()
            while (
                text.startswith("Explanation")
                and self._last_words.endswith(".")
                and self._clauses
                and self._clauses[-1].series != "1"
            ):
                self._clauses.pop()
        elif self._clauses and not last.number:
            self._clauses.pop()
        owner = self._innermost()
        if "\t" in text:
            owner.add(Node("table", text=text))
        elif (owner.text or owner.children) and text[-1] in "—:–-" and not self._depth_is_known:
            self._open_clause(Node("text", text=tidy(text)), "", 0, depth)
        else:
            owner.say(text)

    def _read_quotation(self, text: str) -> bool:
        """The numbers within an amendment are another law's."""
        if self._quotation is None:
            if text[0] not in '“‘"' or not _INTRODUCES_QUOTATION.search(self._last_words[-80:]):
                return False
            if re.match(r".[^”’\"]{1,60}[”’\"],? (?:means|includes|has the|in relation)", text):
                return False
            self._quotation = self._innermost().add(Node("quotation"))
            self._quoted_paragraphs = 0
        self._quotation.say(text)
        self._quoted_paragraphs += 1
        # A mark that is never closed must not swallow the rest of the Act.
        if re.search(r"[”’\"][\s.,;]*(?:and|or)?$", text) or self._quoted_paragraphs > 300:
            self._quotation = None
        return True
