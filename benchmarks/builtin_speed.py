"""The built-in summariser's speed beside sumy's LexRank, in CPU time on one core.

python benchmarks/builtin_speed.py JUDGMENTS... [--every N]

Needs the `benchmarks` extra. sumy is given our sentence splitter, which is faster than its own.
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
    parser.add_argument("--every", type=int, default=10, help="take every Nth judgment")
    arguments = parser.parse_args()
    judgments = [
        judgment
        for path in arguments.judgments
        for judgment in list(read_corpus(path).values())[:: arguments.every]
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
    for name, spent in seconds.items():
        print(f"{name}: {words / spent:,.0f} words a second")
    print(f"{seconds['LexRank'] / seconds['builtin']:.0f} times as fast, on {words:,} words")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
