"""Loading models from the Hugging Face hub or a folder. A model's own code is never run."""

import hashlib
import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from fairbrief.runtime.errors import FairbriefError
from fairbrief.runtime.extras import require_extra

SHORT_NAMES = {
    "legal-pegasus": "nsi319/legal-pegasus",
    "legal-led": "nsi319/legal-led-base-16384",
}
SENTENCE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"

_MODEL_FILES = {".safetensors", ".bin", ".model", ".json", ".jinja"}
_POSITION_LIMITS = ("max_encoder_position_embeddings", "max_position_embeddings", "n_positions")
_NO_LIMIT = 10**8
_TOKENS_A_BATCH = 2048


def model_source(name: str) -> str:
    """The hub name or folder that `hf:NAME`, a short name or a path stands for."""
    source = name.removeprefix("hf:")
    return SHORT_NAMES.get(source) or os.path.expanduser(source)  # noqa: PTH111


def best_device() -> str:
    import torch

    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else "cpu"


def load_pretrained(kind: str, name: str, **options: Any) -> Any:
    """`kind` is a class of transformers, such as AutoConfig, AutoTokenizer or AutoModel."""
    with _loading(name) as source:
        import transformers

        loader = getattr(transformers, kind)
        return loader.from_pretrained(source, trust_remote_code=False, **options)


def load_weights(kind: str, name: str, **options: Any) -> Any:
    """A model for inference. transformers would fill missing weights with random numbers."""
    model, report = load_pretrained(kind, name, output_loading_info=True, **options)
    if missing := sorted(key for key in report["missing_keys"] if "pooler" not in key):
        raise FairbriefError(f"{name}: is not a model for this job; it has no {missing[0]}")
    return model.eval()


def generation_config(name: str) -> Any:
    """A model's own settings for decoding, which older models keep in config.json."""
    if _model_file(name, "generation_config.json").is_file():
        return load_pretrained("GenerationConfig", name)
    with _loading(name):
        from transformers import GenerationConfig

        return GenerationConfig.from_dict(json.loads(_model_file(name, "config.json").read_bytes()))


def revision(name: str) -> str:
    """Changes whenever the model does: the hub's commit, or a digest of a folder's files."""
    folder = Path(model_source(name))
    if not folder.is_dir():
        return _model_file(name, "config.json", required=True).parent.name[:12]
    digest = hashlib.sha256()
    for path in sorted(folder.iterdir()):
        if path.suffix in _MODEL_FILES:
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:12]


def model_label(name: str) -> str:
    """A model's name for a signature. A folder's place on disk changes no result."""
    source = model_source(name)
    return f"hf:{Path(source).resolve().name if Path(source).is_dir() else source}@{revision(name)}"


def token_limit(config: Any, tokenizer: Any) -> int | None:
    """The most tokens that a model reads at once, or None where it states no limit."""
    stated = [getattr(config.get_text_config(), key, None) for key in _POSITION_LIMITS]
    limits = [n for n in [*stated, tokenizer.model_max_length] if n and 0 < n < _NO_LIMIT]
    return min(limits, default=None)


def cache_folder() -> Path:
    """Where converted models are kept."""
    if chosen := os.environ.get("FAIRBRIEF_CACHE"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "fairbrief"


class TokenEncoder:
    """A text encoder that reads a text of any length, in as many windows as it takes."""

    def __init__(self, name: str, layers: int | None = None) -> None:
        self.tokenizer = load_pretrained("AutoTokenizer", name)
        config = load_pretrained("AutoConfig", name)
        if config.is_encoder_decoder:
            raise FairbriefError(f"{name}: is an encoder-decoder, but a text encoder is needed")
        if layers is not None:
            config.num_hidden_layers = layers
        self._model = load_weights("AutoModel", name, config=config).float().to(best_device())
        self.width: int = config.hidden_size
        self._window = min(token_limit(config, self.tokenizer) or 512, 512)

    def windows(self, texts: Sequence[str]) -> Iterator[tuple[int, np.ndarray, np.ndarray]]:
        """For each window: its text's index, its tokens' vectors, and which are special."""
        import torch

        if not texts:
            return
        encoded = self.tokenizer(
            list(texts),
            truncation=True,
            max_length=self._window,
            return_overflowing_tokens=True,
            return_special_tokens_mask=True,
        )
        rows = encoded["input_ids"]
        order = sorted(range(len(rows)), key=lambda row: len(rows[row]))
        while order and rows[order[-1]]:
            longest = len(rows[order[-1]])
            batch = [order.pop() for _ in range(min(len(order), _TOKENS_A_BATCH // longest))]
            ids, mask = padded([rows[row] for row in batch], self.tokenizer.pad_token_id or 0)
            with torch.inference_mode():
                device = self._model.device
                states = self._model(input_ids=ids.to(device), attention_mask=mask.to(device))[0]
            for row, vectors in zip(batch, states.cpu().numpy(), strict=True):
                special = np.array(encoded["special_tokens_mask"][row], dtype=bool)
                yield encoded["overflow_to_sample_mapping"][row], vectors[: len(special)], special


def sentence_encoder(name: str = SENTENCE_MODEL) -> Callable[[Sequence[str]], np.ndarray]:
    """A function from texts to unit vectors, one a row. No text is cut short.

    Tokens are averaged, unless the model's sentence-transformers settings ask for the first.
    """
    encoder = TokenEncoder(name)
    settings = _model_file(name, "1_Pooling/config.json")
    pooling = json.loads(settings.read_bytes()) if settings.is_file() else {}
    first_token = pooling.get("pooling_mode_cls_token") or pooling.get("pooling_mode") == "cls"

    def encode(texts: Sequence[str]) -> np.ndarray:
        sums = np.zeros((len(texts), encoder.width), dtype=np.float32)
        for index, vectors, _ in encoder.windows(texts):
            sums[index] += vectors[0] * len(vectors) if first_token else vectors.sum(axis=0)
        sums /= np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-12)
        return sums

    return encode


def padded(rows: Sequence[Sequence[int]], filler: int, *, left: bool = False) -> tuple[Any, Any]:
    """Rows of token ids as one tensor, and the mask of those that are real."""
    import torch

    width = max(map(len, rows))
    ids = torch.full((len(rows), width), filler)
    mask = torch.zeros_like(ids)
    for index, row in enumerate(rows):
        place = slice(width - len(row), width) if left else slice(len(row))
        ids[index, place] = torch.tensor(row, dtype=torch.long)
        mask[index, place] = 1
    return ids, mask


def _model_file(name: str, file: str, *, required: bool = False) -> Path:
    """The path of one of a model's files. If the model lacks it, the path is not a file."""
    with _loading(name) as source:
        from transformers.utils.hub import cached_file

        return Path(cached_file(source, file, _raise_exceptions_for_missing_entries=required) or "")


@contextmanager
def _loading(name: str) -> Iterator[str]:
    source = model_source(name)
    require_extra("local", name)
    from transformers.utils import logging

    if Path(source).is_dir() and not (Path(source) / "config.json").is_file():
        raise FairbriefError(f"{source}: holds no model (there is no config.json)")
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield source
    except Exception as error:  # The hub, torch and each file format raise their own kinds.
        cause = " ".join(str(error).split())[:300]
        if "trust_remote_code" in str(error):
            cause = "it needs its own code to run, which fairbrief does not allow"
        raise FairbriefError(f"{name}: cannot load this model: {cause}") from error
    finally:
        logging.set_verbosity(verbosity)
