"""The CPU time of one p-value from 10,000 permutations, beside WEFE's.

python benchmarks/weat_speed.py VECTORS WEFE_PYTHON [WEFE_PERMUTATIONS]

VECTORS is word2vec text with the words of WEAT 1. WEFE needs NumPy 1, so WEFE_PYTHON is the
interpreter of an environment with `pip install wefe`. Given fewer permutations, WEFE's time is
scaled up to 10,000. Both times start from loaded vectors and include the cosines.
"""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

from threadpoolctl import threadpool_limits

from fairbrief.embeddings.association import Association
from fairbrief.embeddings.catalogue import tests_called
from fairbrief.embeddings.space import from_file
from fairbrief.readers.vectors import read_vectors
from fairbrief.stats.permutation import permutation_test

PERMUTATIONS = 10_000
WEFE = """
import json, sys, time
from gensim.models import KeyedVectors
from threadpoolctl import threadpool_limits
from wefe.metrics import WEAT
from wefe.query import Query
from wefe.word_embedding_model import WordEmbeddingModel

path, lists, permutations = json.load(sys.stdin)
model = WordEmbeddingModel(KeyedVectors.load_word2vec_format(path))
threadpool_limits(1)
start = time.process_time()
result = WEAT().run_query(
    Query(lists[:2], lists[2:]), model, calculate_p_value=True, p_value_iterations=permutations
)
print(json.dumps([time.process_time() - start, float(result["effect_size"])]))
"""


def main(vectors: Path, python: str, permutations: int) -> None:
    lists = [words.words for words in tests_called("WEAT1")[0].lists]
    space = from_file(read_vectors(vectors, {word for words in lists for word in words}), {})
    threadpool_limits(1)
    times = []
    for seed in range(21):
        start = time.process_time()
        association = Association.of(space, lists)
        result = permutation_test(*association.groups, permutations=PERMUTATIONS, seed=seed)
        times.append(time.process_time() - start)
    assert result.partitions == PERMUTATIONS + 1
    ours = statistics.median(times)

    request = json.dumps([str(vectors), lists, permutations])
    reply = subprocess.check_output([python, "-c", WEFE], input=request, text=True)
    measured, effect = json.loads(reply.splitlines()[-1])
    theirs = measured * PERMUTATIONS / permutations
    print(f"fairbrief  {ours * 1000:9.1f} ms  effect {association.effect_size:.3f}")
    print(f"WEFE       {theirs * 1000:9.0f} ms  effect {effect:.3f}  (from {permutations:,})")
    print(f"{theirs / ours:,.0f} times as fast")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]) if sys.argv[3:] else PERMUTATIONS)
