"""List the ordinary words of legal English: those that judgments write in lower case.

python tools/build_common_words.py TRAINING_PAIRS.jsonl.xz...
"""

import json
import lzma
import re
import sys
from collections import Counter
from pathlib import Path

TARGET = Path(__file__).parent.parent / "src/fairbrief/mentions/data/common_words.txt.xz"


def main(paths: list[str]) -> None:
    documents_with: Counter[str] = Counter()
    for path in paths:
        with lzma.open(path, "rt") as file:
            for line in file:
                documents_with.update(set(re.findall(r"[A-Za-z]+", json.loads(line)["text"])))
    words = [
        word
        for word, count in documents_with.items()
        if word.islower() and count >= max(3, documents_with[word.title()] / 10)
    ]
    TARGET.write_bytes(lzma.compress("\n".join(sorted(words)).encode()))


if __name__ == "__main__":
    main(sys.argv[1:])
