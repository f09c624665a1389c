"""Our sentence splitter beside nupunkt: speed, and breaks in the wrong place.

python benchmarks/sentences.py JUDGMENTS...

Needs the `benchmarks` extra. A break is wrong if it follows an abbreviation that never ends a
sentence, and missed if "word. The" or the like stands inside a sentence.
"""

import re
import sys
import time

from nupunkt import sent_tokenize

from fairbrief import read_corpus
from fairbrief.text.sentences import split_sentences

WRONG = re.compile(r"(?:^|\s)(?:vs?|Mrs?|Smt|Dr|Rs|Nos?|u/s|M/s|paras?|Sch|viz)\.$")
MISSED = re.compile(r"[a-z]{5}\. (?:The|It|In|This|He|She|We) ")


def main(paths: list[str]) -> None:
    texts = [" ".join(j.text.split()) for p in paths for j in list(read_corpus(p).values())[::4]]
    splitters = {
        "fairbrief": lambda text: [span.of(text) for span in split_sentences(text)],
        "nupunkt": sent_tokenize,
    }
    for name, split in splitters.items():
        split("Warm up.")
        started = time.process_time()
        sentences = [sentence.strip() for text in texts for sentence in split(text)]
        speed = sum(map(len, texts)) / 1e6 / (time.process_time() - started)
        wrong = sum(bool(WRONG.search(sentence[-8:])) for sentence in sentences)
        missed = sum(len(MISSED.findall(sentence)) for sentence in sentences)
        print(f"{name}: {speed:.1f} MB/s, {len(sentences):,} found, {wrong} wrong, {missed} missed")


if __name__ == "__main__":
    main(sys.argv[1:])
