"""The record of what an `embed` folder holds."""

from dataclasses import asdict, dataclass
from typing import Any

from fairbrief.embeddings.slices import SliceKind
from fairbrief.embeddings.training import TrainingSettings

FORMAT = 1
MANIFEST, COUNTS, DROPPED = "embed.json", "counts.txt", "dropped.txt"


@dataclass(frozen=True)
class TrainedSlice:
    """`vectors` names a file in `folder` for each finished seed.

    `words` counts a joined phrase once. `fingerprint` covers the text and the settings.
    """

    name: str
    kind: SliceKind
    label: str
    folder: str
    opinions: int
    words: int
    vocabulary: int
    dropped_words: int
    vectors: dict[int, str]
    fingerprint: str


@dataclass(frozen=True)
class Manifest:
    """`unfinished` names the slices that a stopped run had still to train."""

    signature: str
    settings: TrainingSettings
    slices: tuple[TrainedSlice, ...]
    unfinished: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **asdict(self)}

    @classmethod
    def from_json(cls, data: Any) -> "Manifest":
        """Raises ValueError, saying why, if `data` is not a manifest."""
        try:
            if data["format"] != FORMAT:
                raise ValueError(f"has format {data['format']!r}, which this release cannot read")
            slices = [
                TrainedSlice(**row | {"vectors": {int(k): v for k, v in row["vectors"].items()}})
                for row in data["slices"]
            ]
            settings = TrainingSettings(**data["settings"])
            return cls(data["signature"], settings, tuple(slices), tuple(data["unfinished"]))
        except (KeyError, TypeError, AttributeError) as error:
            raise ValueError("is not a record that `fairbrief embed` wrote") from error
