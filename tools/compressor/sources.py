"""The texts that the built-in compressor learns from. It never sees any other Act."""

import json
import lzma
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from fairbrief import read_legislation
from fairbrief.text.provision import Provision

TRAINING_ACTS = """uk_clml/data-protection-act-2018-enacted.xml.gz uk_clml/asp-2025-11.xml
    uk_clml/human-rights-act-1998.xml uk_clml/state-pension-credit-act-2002.xml
    uk_akn/ukla-2017-1.akn.xml uk_akn/uksi-2025-3.akn.xml uk_akn/ukpga-2000-8-section-91.akn.xml
    eu/gdpr-32016R0679.xhtml us_uslm/usc35.xml us_uslm/usc01.xml""".split()


def records(path: Path, limit: int | None = None) -> list[dict]:
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in islice(lines, limit)]


def passages(data: Path) -> Iterator[list[Provision]]:
    """Each provision that has words of its own, with the list that follows it."""
    for name in TRAINING_ACTS:
        pending = list(reversed(read_legislation(data / "legislation" / name).provisions))
        while pending:
            provision = pending.pop()
            if not provision.text:
                pending += reversed(provision.children)
            elif prose := [
                p for p in provision.walk() if p.text and p.kind not in ("table", "note")
            ]:
                yield prose
