"""BERTScore (Zhang, Kishore, Wu, Weinberger and Artzi, 2020), for texts of any length."""

from collections.abc import Sequence

import numpy as np

from fairbrief.runtime.models import TokenEncoder, model_label, model_source

DEFAULT_MODEL = "FacebookAI/roberta-base"

# The layers that the metric's authors chose. Any other model is read at its last.
_LAYERS = {
    "roberta-large": 17,
    "roberta-base": 10,
    "bert-base-uncased": 9,
    "bert-large-uncased": 18,
    "distilbert-base-uncased": 5,
    "deberta-xlarge-mnli": 40,
}

_Window = tuple[np.ndarray, np.ndarray]


def bertscore(
    candidates: Sequence[str], references: Sequence[str], model: str = DEFAULT_MODEL
) -> list[float]:
    """Each pair's F1, without idf weights or rescaling.

    A text past the model's limit is read in windows, and a token may match in any of them.
    """
    encoder = TokenEncoder(model, _layer(model))
    scores = []
    for pair in zip(candidates, references, strict=True):
        windows: tuple[list[_Window], list[_Window]] = ([], [])
        # As in the authors' package, the first word too has a space before it.
        texts = ["".join(f" {word}" for word in text.split()) for text in pair]
        for side, vectors, special in encoder.windows(texts):
            windows[side].append((vectors / np.linalg.norm(vectors, axis=1)[:, None], special))
        precision, recall = _best_matches(*windows), _best_matches(*windows[::-1])
        scores.append(2 * precision * recall / (precision + recall) if precision * recall else 0.0)
    return scores


def bertscore_signature(model: str = DEFAULT_MODEL) -> str:
    return f"{model_label(model)},layer={_layer(model) or 'last'}"


def _layer(model: str) -> int | None:
    return _LAYERS.get(model_source(model).rpartition("/")[2])


def _best_matches(text: Sequence[_Window], other: Sequence[_Window]) -> float:
    """The mean, over the words' tokens of `text`, of the highest cosine with a token of `other`."""
    best: list[float] = []
    for vectors, special in text if other else ():
        cosines = [(vectors[~special] @ theirs.T).max(axis=1) for theirs, _ in other]
        best.extend(np.max(cosines, axis=0))
    return float(np.mean(best)) if best else 0.0
