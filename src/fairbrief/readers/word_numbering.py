"""Word's automatic numbers, which the file holds only as rules for counting."""

import re
from dataclasses import dataclass

from fairbrief.readers.counters import spell, whole_number
from fairbrief.readers.markup import Element

_KINDS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_LEVELS = 9


def attribute(element: Element | None, name: str = "val") -> str | None:
    """Word's attributes share their element's namespace, which differs in Strict files."""
    if element is None:
        return None
    return element.get(str(element.tag).partition("}")[0] + "}" + name)


def setting(element: Element | None, path: str) -> str | None:
    return None if element is None else attribute(element.find(path))


@dataclass(frozen=True)
class _Level:
    start: int = 1
    format: str = "none"
    pattern: str = ""
    style: str | None = None
    legal: bool = False
    restart_after: int = _LEVELS


@dataclass
class _List:
    """Lists that share a definition share its counts. `restarts` apply at a level's first use."""

    definition: str
    levels: dict[int, _Level]
    restarts: dict[int, int]


class Numbering:
    def __init__(self, numbering: Element | None, styles: Element | None) -> None:
        self._styles = {
            attribute(style, "styleId"): style
            for style in ([] if styles is None else styles.iterfind("{*}style"))
        }
        self._counts: dict[str, dict[int, int]] = {}
        self._lists = {} if numbering is None else _lists(numbering)

    def next_label(self, properties: Element | None) -> tuple[str, str]:
        """Count the paragraph with these properties. Gives its label, and a name for its list."""
        list_id, depth = self._place(properties)
        found = self._lists.get(list_id)
        if found is None or depth not in found.levels:
            return "", ""
        level = found.levels[depth]
        counts = self._counts.setdefault(found.definition, {})
        for outer in range(depth):
            counts.setdefault(outer, found.levels.get(outer, _Level()).start)
        counts[depth] = found.restarts.pop(depth, counts.get(depth, level.start - 1) + 1)
        for inner in range(depth + 1, _LEVELS):
            if depth < found.levels.get(inner, _Level()).restart_after:
                counts.pop(inner, None)

        def count_at(placeholder: re.Match[str]) -> str:
            at = int(placeholder[1]) - 1
            shown = found.levels.get(at, _Level())
            count = counts.get(at, shown.start)
            if shown.format == "decimalZero":
                return f"{count:02}"
            kind = "1" if level.legal else _KINDS.get(shown.format, "1")
            return "" if shown.format in {"none", "bullet"} else spell(count, kind)

        label = "•" if level.format == "bullet" else re.sub(r"%([1-9])", count_at, level.pattern)
        return label, f"{found.definition}/{depth}"

    def _place(self, properties: Element | None) -> tuple[str, int]:
        list_id = setting(properties, "{*}numPr/{*}numId")
        depth = setting(properties, "{*}numPr/{*}ilvl")
        lineage: list[str] = []
        style = setting(properties, "{*}pStyle")
        while list_id is None and style and style not in lineage and len(lineage) < 20:
            lineage.append(style)
            list_id = setting(self._styles.get(style), "{*}pPr/{*}numPr/{*}numId")
            depth = depth or setting(self._styles.get(style), "{*}pPr/{*}numPr/{*}ilvl")
            style = setting(self._styles.get(style), "{*}basedOn")
        if depth is None and list_id in self._lists:
            levels = self._lists[list_id].levels
            depth = next((str(at) for at in levels if levels[at].style in lineage), None)
        return list_id or "", whole_number(depth, 0)


def _lists(numbering: Element) -> dict[str, _List]:
    definitions = {attribute(e, "abstractNumId"): e for e in numbering.iterfind("{*}abstractNum")}
    by_style = {setting(e, "{*}styleLink"): e for e in definitions.values()}
    lists = {}
    for instance in numbering.iterfind("{*}num"):
        definition = definitions.get(setting(instance, "{*}abstractNumId"))
        if linked := setting(definition, "{*}numStyleLink"):
            definition = by_style.get(linked)
        if definition is None:
            continue
        rules = [*definition.iterfind("{*}lvl"), *instance.iterfind("{*}lvlOverride/{*}lvl")]
        restarts = {
            whole_number(attribute(override, "ilvl"), 0): whole_number(start, 1)
            for override in instance.iterfind("{*}lvlOverride")
            if (start := setting(override, "{*}startOverride"))
        }
        lists[attribute(instance, "numId") or ""] = _List(
            attribute(definition, "abstractNumId") or "",
            {whole_number(attribute(rule, "ilvl"), 0): _level(rule) for rule in rules},
            restarts,
        )
    return lists


def _level(rule: Element) -> _Level:
    return _Level(
        start=whole_number(setting(rule, "{*}start"), 0),
        format=setting(rule, ".//{*}numFmt") or "decimal",
        pattern=(setting(rule, "{*}lvlText") or "")[:100],
        style=setting(rule, "{*}pStyle"),
        legal=rule.find("{*}isLgl") is not None,
        restart_after=whole_number(setting(rule, "{*}lvlRestart"), _LEVELS),
    )
