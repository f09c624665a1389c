"""The default compressor on whole Acts, and a sample of provisions to read.

    python benchmarks/compress_acts.py LEGISLATION
    python benchmarks/compress_acts.py LEGISLATION --sample 100 --skip 900

The words that must stay are counted here by a plain search, apart from the guard's own patterns.
"""

import argparse
import random
import re
from collections import Counter
from pathlib import Path

from fairbrief import compress
from fairbrief.compression.scoring import guarded_lost

UNSEEN = """uk_text/public-order-act-2023.txt india/domestic-violence-act-2005.md
    india/right-to-information-act-2005.akn.xml us_uslm/usc09.xml us_uslm/hr1058-enrolled-uslm2.xml
    eu/open-internet-32015R2120-oj.xhtml""".split()
IDIOMS = re.compile(r"whether or not|as the case may be|if any(?=\s?[,;.)—])")
PLAIN = re.compile(
    r"\b(?:not|no|nor|never|neither|none|cannot|must|shall|may|if|unless|except|only|subject to"
    r"|provided that)\b|[£$€]\s?[\d,]*\d|\b\w+(?= (?:working )?(?:hours|days|weeks|months|years)\b)"
    r"(?:(?<=\d)|(?<=two)|(?<=three)|(?<=four)|(?<=five)|(?<=six)|(?<=ty)|(?<=teen)|(?<=twelve))"
)


def plainly_lost(text: str, compression: str) -> Counter:
    before, after = (" ".join(version.lower().split()) for version in (text, compression))
    return Counter(PLAIN.findall(IDIOMS.sub("", before))) - Counter(PLAIN.findall(after))


def adds_a_word(text: str, compression: str) -> bool:
    words = iter(re.findall(r"\w+|\S", text))
    return not all(word in words for word in re.findall(r"\w+|\S", compression))


def print_acts(folder: Path) -> None:
    print("| Act | Words | Keeps | Grade | Guarded words lost | Provisions with an added word |")
    print("|---|---|---|---|---|---|")
    for path in sorted(path for path in folder.glob("*/*") if path.suffix):
        act = compress(path)
        pairs = [(provision.text, provision.compression) for provision in act.provisions]
        lost = sum(max(guarded_lost(*pair), plainly_lost(*pair).total()) for pair in pairs)
        grades = f"{act.before.grade:.1f} to {act.after.grade:.1f}"
        cells = [f"{act.before.words:,}", f"{act.kept:.0%}", grades, lost]
        print(f"| {path.name} |", *(f"{cell} |" for cell in cells), end=" ")
        print(f"{sum(adds_a_word(*pair) for pair in pairs)} |", flush=True)


def print_sample(folder: Path, size: int, skip: int) -> None:
    """Provisions of Acts that no model saw, drawn until `size` of them have changed.

    Those are printed with their place in the draw and their deleted words in braces. The first
    `skip` provisions are passed over, as having been read while the guard was written.
    """
    acts = [compress(folder / name) for name in UNSEEN]
    provisions = [(act.legislation.id, own) for act in acts for own in act.provisions]
    random.Random(0).shuffle(provisions)
    changed = [(n, *entry) for n, entry in enumerate(provisions[skip:], 1) if entry[1].deletions]
    for number, act, provision in changed[:size]:
        text = provision.text
        for start, end in (deletion.span for deletion in reversed(provision.deletions)):
            text = f"{text[:start]}{{{text[start:end]}}}{text[end:]}"
        print(f"{number}. {act[:12]} {provision.id}: {text}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("legislation", type=Path)
    parser.add_argument("--sample", type=int)
    parser.add_argument("--skip", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.sample:
        print_sample(arguments.legislation, arguments.sample, arguments.skip)
    else:
        print_acts(arguments.legislation)
