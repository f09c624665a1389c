"""A compressed Act as a page, text, Markdown, JSON Lines and tables."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from fairbrief.compression.results import CompressedAct, Line, is_an_act
from fairbrief.report.page import render_page
from fairbrief.report.tables import Table, plain_table

if TYPE_CHECKING:
    from fairbrief.compression.scoring import Scores

NOTICE = "This shortened text is an aid to reading. It is not the law."

_MARKDOWN_MARKS = re.compile(
    r"[\\`*_\[\]<>|&~$]|^[#+=-]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|(?<=^\d{3})[.)]"
)


def act_page(act: CompressedAct) -> str:
    stops = act.plan.slider(act.after)
    return render_page(
        "compression.html",
        act=act,
        lines=list(act.lines()),
        stops=stops,
        chosen=stops.index(act.after),
        notice=NOTICE,
        signature=act.signature,
    )


def act_text(act: CompressedAct) -> str:
    parts = [f"{act.legislation.title}\n{NOTICE}".lstrip()] if is_an_act(act.legislation) else []
    for line, heading, text in _set_out(act):
        if heading:
            parts += ["", heading] if parts else [heading]
        if text or not heading:
            parts.append("    " * (0 if line.provision.kind == "division" else line.depth) + text)
    return "\n".join(parts) + "\n"


def act_markdown(act: CompressedAct) -> str:
    parts = [f"# {_inert(act.legislation.title or act.legislation.id)}", f"*{NOTICE}*"]
    for line, heading, text in _set_out(act):
        divides = line.provision.kind == "division"
        if heading:
            parts.append(f"{'#' * (min(2 + line.depth, 4) if divides else 5)} {_inert(heading)}")
        if text:
            # Markdown's own lists would renumber the provisions.
            parts.append("&emsp;" * (0 if divides else line.depth) + _inert(text))
    return "\n\n".join(parts) + "\n"


def act_jsonl(act: CompressedAct) -> str:
    rows = (
        vars(provision)
        | {"deletions": [{**d.span._asdict(), "reason": d.reason} for d in provision.deletions]}
        for provision in act.provisions
    )
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def act_tables(act: CompressedAct) -> dict[str, Table]:
    deletions = [
        [provision.id, item.span.of(provision.text), item.reason, item.confidence, *item.span]
        for provision in act.provisions
        for item in provision.deletions
    ]
    provisions = [[p.id, p.text, p.compression] for p in act.provisions]
    return {
        "provisions": plain_table("id text compression", provisions),
        "deletions": plain_table("id words reason confidence start end", deletions),
    }


def scores_table(scores: Mapping[str, "Scores"]) -> Table:
    names = ("kept_f1", "deleted_f1", "ratio", "exact_match")
    parts = {"": "value", "_low": "low", "_high": "high"}
    header = ["system", *(name + part for name in names for part in parts), "guarded_lost", "added"]
    rows = [
        [
            system,
            *(getattr(getattr(own, name), part, None) for name in names for part in parts.values()),
            own.guarded_lost,
            own.added,
        ]
        for system, own in scores.items()
    ]
    return plain_table(" ".join(header), rows)


def _set_out(act: CompressedAct) -> Iterator[tuple[Line, str, str]]:
    """Each provision's heading and text. Its number goes before the heading, if it has one."""
    for line in act.lines():
        number, heading = line.provision.number, line.provision.heading
        if heading or line.provision.kind == "division":
            yield line, f"{number} {heading}".strip(), line.compression
        else:
            yield line, "", f"{number} {line.compression}".strip()


def _inert(text: str) -> str:
    return _MARKDOWN_MARKS.sub(r"\\\g<0>", " ".join(text.split()))
