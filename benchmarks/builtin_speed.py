"""The built-in summariser's speed beside sumy's LexRank, in CPU time on one core.

python benchmarks/builtin_speed.py JUDGMENTS... [--quick]

Needs the `benchmarks` extra. sumy is given our sentence splitter, which is faster than its own.
Every 12th judgment is taken, or with `--quick` every 25th.
"""

import argparse
import re
import time

from sumy.nlp.stemmers import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words
from threadpoolctl import threadpool_limits

from fairbrief import Request, read_corpus
from fairbrief.summaries.builtin.summarizer import BuiltinSummarizer
from fairbrief.text.sentences import split_sentences


class Tokenizer:
    language = "english"

    def to_sentences(self, text: str) -> list[str]:
        return [span.of(text) for span in split_sentences(text)]

    def to_words(self, sentence: str) -> list[str]:
        return re.findall(r"[^\W\d_]+", sentence)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judgments", nargs="+")
    parser.add_argument("--quick", action="store_true")
    arguments = parser.parse_args()
    judgments = [
        judgment
        for path in arguments.judgments
        for judgment in list(read_corpus(path).values())[:: 25 if arguments.quick else 12]
    ]
    ours, lexrank = BuiltinSummarizer(workers=1), LexRankSummarizer(Stemmer("english"))
    lexrank.stop_words = get_stop_words("english")
    runs = {
        "builtin": lambda judgment: list(ours.summarize([Request(judgment)])),
        "LexRank": lambda j: lexrank(PlaintextParser(j.text, Tokenizer()).document, 30),
    }
    runs["builtin"](judgments[0])  # loads the tables
    seconds = dict.fromkeys(runs, 0.0)
    for judgment in judgments:
        for name, run in runs.items():
            started = time.process_time()
            run(judgment)
            seconds[name] += time.process_time() - started
    words = sum(len(judgment.text.split()) for judgment in judgments)
    builtin, peer = (words / seconds[name] for name in runs)
    print(
        f"| `summarize` with `builtin`, {len(judgments)} judgments | {builtin:,.0f} words/s"
        f" | sumy's LexRank: {peer:,.0f} words/s | {builtin / peer:.0f} |"
    )


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
