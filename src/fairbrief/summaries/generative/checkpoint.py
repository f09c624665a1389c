"""A training run's state in one safetensors file, which a kill leaves whole."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from fairbrief.runtime.errors import FairbriefError, refuse_later_format

FORMAT = 1


@dataclass
class Position:
    """`losses` has the validation loss before training and after each epoch."""

    step: int = 0
    losses: list[float] = field(default_factory=list)


@contextmanager
def write_errors(path: Path) -> Iterator[None]:
    """On a full disk, safetensors and tokenizers raise no OSError, but quote one."""
    try:
        yield
    except Exception as error:
        if "(os error " not in str(error):
            raise
        raise FairbriefError(f"{path}: cannot be written: {error}") from error


def save(path: Path, model: Any, optimizer: Any | None, position: Position) -> None:
    from safetensors.torch import save_file

    tensors = {f"weights/{name}": weight.detach() for name, weight in model.named_parameters()}
    for index, state in optimizer.state_dict()["state"].items() if optimizer else ():
        tensors |= {f"optimizer/{index}/{name}": value for name, value in state.items()}
    draft = path.with_suffix(".draft")
    with write_errors(path):
        save_file(
            {name: tensor.cpu().contiguous() for name, tensor in tensors.items()},
            draft,
            {"format": str(FORMAT), "position": json.dumps(asdict(position))},
        )
    draft.replace(path)


def restore(path: Path, model: Any, optimizer: Any | None) -> Position:
    from safetensors import SafetensorError, safe_open

    try:
        with safe_open(path, "pt") as file:
            refuse_later_format(path, int(file.metadata()["format"]), FORMAT)
            for name, weight in model.named_parameters():
                weight.data.copy_(file.get_tensor(f"weights/{name}"))
            if optimizer:
                saved = optimizer.state_dict()
                for key in file.keys():  # noqa: SIM118
                    if key.startswith("optimizer/"):
                        _, index, name = key.split("/")
                        saved["state"].setdefault(int(index), {})[name] = file.get_tensor(key)
                optimizer.load_state_dict(saved)
            return Position(**json.loads(file.metadata()["position"]))
    except SafetensorError as error:
        raise FairbriefError(f"{path}: is damaged; delete it to train from the start") from error
