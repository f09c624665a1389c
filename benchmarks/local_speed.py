"""A local model's speed and ROUGE-2 under CTranslate2, beside plain transformers.

python benchmarks/local_speed.py DATA [--judgments N] [--skip N] [--model MODEL]

DATA holds in-abs/test. Both engines get the same chunks, beams and bounds on length, on one
thread. transformers runs as its own examples do: float32, a chunk to each call of `generate`.
"""

import argparse
import time
from pathlib import Path

from fairbrief.api.models import ModelOptions, load_summarizer
from fairbrief.readers.documents import read_corpus
from fairbrief.stats.intervals import mean_interval
from fairbrief.summaries.rouge import rouge
from fairbrief.text.document import Document
from fairbrief.text.summary import Request, Summary

ENGINES = {
    "ctranslate2": ModelOptions(engine="ctranslate2", workers=1),
    "transformers": ModelOptions(engine="transformers", workers=1, batch_size=1),
}
# About 100 words a chunk, which is the length that bart-large-cnn was trained to write.
RATIO = 0.15
WARM_UP = Request(Document("warm-up", "The tenant appealed. The appeal is dismissed."), 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--judgments", type=int, default=10, help="how many of the shortest")
    parser.add_argument("--skip", type=int, default=0, help="pass over this many, to split a run")
    parser.add_argument("--model", default="hf:facebook/bart-large-cnn")
    arguments = parser.parse_args()
    judgments = read_corpus(arguments.data / "in-abs/test/judgments")
    references = read_corpus(arguments.data / "in-abs/test/summaries", role="summary")
    sizes = sorted((len(judgments[id_].text.split()), id_) for id_ in judgments)
    chosen = sizes[arguments.skip :][: arguments.judgments]
    requests = [Request(judgments[id_], round(RATIO * size)) for size, id_ in chosen]
    seconds, scores = {}, {}
    for engine, options in ENGINES.items():
        summarizer = load_summarizer(arguments.model, options)
        chunks = summarizer.cost(requests).requests
        list(summarizer.summarize([WARM_UP]))  # Loading and converting are not timed.
        start = time.process_time()
        summaries = list(summarizer.summarize(requests))
        seconds[engine] = time.process_time() - start
        assert all(isinstance(summary, Summary) for summary in summaries), summaries
        scores[engine] = [rouge(s.text, references[s.id].text)["rouge2"] for s in summaries]
        print(
            f"{summarizer.signature}\n"
            f"  {chunks} chunks, {seconds[engine] / chunks:.1f} CPU s each, "
            f"{sum(len(summary.text.split()) for summary in summaries)} words, "
            f"ROUGE-2 {mean_interval(scores[engine]).value:.4f}",
            flush=True,
        )
    gap = mean_interval([fast - plain for fast, plain in zip(*scores.values(), strict=True)])
    print(f"speed ratio {seconds['transformers'] / seconds['ctranslate2']:.2f}")
    print(f"ROUGE-2 difference, paired: {gap}")


if __name__ == "__main__":
    main()
