"""What `weat` is given: tests by name or file, and vectors by file, folder or model."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from fairbrief.api.embed import read_manifest
from fairbrief.embeddings.catalogue import WeatTest, built_in_tests, parse_tests, tests_called
from fairbrief.embeddings.manifest import COUNTS, DROPPED, MANIFEST, Manifest, TrainedSlice
from fairbrief.embeddings.results import SliceTested
from fairbrief.embeddings.space import Space, from_encoder, from_file, spellings
from fairbrief.embeddings.targets import sampled
from fairbrief.readers.files import read_text
from fairbrief.readers.vectors import read_counts, read_vectors
from fairbrief.runtime.errors import FairbriefError

_MODEL_PREFIX = "hf:"

Tests = Sequence[WeatTest]
Spaces = dict[int, Space]
"""One slice's vectors, by training seed."""


@dataclass(frozen=True)
class Source:
    """Each slice with a function that loads what some tests need of its vectors."""

    name: str
    slices: list[tuple[SliceTested, Callable[[Tests], Spaces]]]
    manifest: Manifest | None = None


def choose_tests(requests: Sequence[str | Path]) -> list[WeatTest]:
    """All the built-in tests by default. A test from a file replaces one of the same name."""
    if not requests:
        return list(built_in_tests())
    named: dict[str, WeatTest] = {}
    own: dict[str, WeatTest] = {}
    for request in requests:
        if isinstance(request, str) and (found := tests_called(request)):
            named |= {test.name: test for test in found}
        elif Path(request).exists() or Path(request).suffix:
            for test in parse_tests(_read_json(Path(request)), Path(request).name):
                if own.setdefault(test.name, test) != test:
                    raise FairbriefError(f"{request}: another file has a test {test.name!r} too")
        else:
            raise FairbriefError(
                f"--test {request}: is neither a file nor a built-in test, such as legal, gender, "
                "race, outcome, race-hispanic/pleasant, caliskan or WEAT1 to WEAT10"
            )
    return list((named | own).values())


def open_source(vectors: Path | str, counts: Path | None = None) -> Source:
    everything = SliceTested("all", "all", "all words")
    if str(vectors).startswith(_MODEL_PREFIX):
        return Source(str(vectors), [(everything, partial(_load_model, str(vectors), counts))])
    path = Path(vectors)
    if not path.exists():
        raise FairbriefError(f"{path}: does not exist")
    name = path.resolve().name
    folder = path if path.is_dir() else path.parent
    if (folder / MANIFEST).exists():
        manifest = read_manifest(folder / MANIFEST)
        parts = manifest.slices if path.is_dir() else _slices_of_file(manifest, path.name)
        if parts:
            if counts:
                raise FairbriefError(f"--counts: {path} has its own word counts")
            load = partial(_load_slice, folder, manifest.settings.mask_names)
            return Source(name, [(_described(p), partial(load, p)) for p in parts], manifest)
    if path.is_dir():
        raise FairbriefError(f"{path}: holds no vectors from `fairbrief embed`; name a vector file")
    return Source(name, [(everything, partial(_load_file, path, counts))])


def _read_json(path: Path) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        for key, times in Counter(key for key, _ in pairs).most_common(1):
            if times > 1:
                raise FairbriefError(f"{path}: has the key {key!r} twice in one object")
        return dict(pairs)

    try:
        data = json.loads(read_text(path), object_pairs_hook=without_repeats)
        json.dumps(data, ensure_ascii=False).encode()  # Half a surrogate pair is no text.
    except (ValueError, RecursionError) as error:
        raise FairbriefError(f"{path}: is not valid JSON: {error}") from None
    return data


def _slices_of_file(manifest: Manifest, name: str) -> tuple[TrainedSlice, ...]:
    return tuple(
        replace(part, vectors={seed: name})
        for part in manifest.slices
        for seed, file in part.vectors.items()
        if (part.folder, file) == (".", name)
    )


def _described(part: TrainedSlice) -> SliceTested:
    sizes = part.vocabulary, part.opinions, part.words, part.dropped_words
    return SliceTested(part.name, part.kind, part.label, *sizes)


def _wanted(tests: Tests) -> set[str]:
    lists = {words for test in tests for words in test.lists}
    return {form for words in lists for word in words.words for form in spellings(word)}


def _load_slice(root: Path, masked: bool, part: TrainedSlice, tests: Tests) -> Spaces:
    folder, wanted = root / part.folder, _wanted(tests)
    (first, file), *others = sorted(part.vectors.items())
    sample = read_vectors(folder / file, wanted)
    counts = read_counts(folder / DROPPED, wanted) | read_counts(folder / COUNTS, sample.ranks)
    spaces = {first: replace(from_file(sample, counts), masked=masked, keeps_case=True)}
    if any(test.attributes[0].kind == "expanded" for test in tests):
        wanted |= sample.ranks.keys()
    for seed, file in others:
        spaces[seed] = from_file(read_vectors(folder / file, wanted, background=False), {})
    return spaces


def _load_file(path: Path, counts: Path | None, tests: Tests) -> Spaces:
    wanted = _wanted(tests)
    sample = read_vectors(path, wanted)
    return {0: from_file(sample, _own_counts(counts, {*wanted, *sample.ranks}))}


def _load_model(name: str, counts: Path | None, tests: Tests) -> Spaces:
    from fairbrief.runtime.models import sentence_encoder

    lists = {words for test in tests for words in test.lists}
    words = sorted({word for words in lists for word in sampled(words).words})
    known = _own_counts(counts, set(words))
    return {0: from_encoder(sentence_encoder(name.removeprefix(_MODEL_PREFIX)), words, known)}


def _own_counts(path: Path | None, wanted: set[str]) -> dict[str, int]:
    counts = read_counts(path, wanted) if path else {}
    if path and not counts:
        raise FairbriefError(f"{path}: has a count for none of the words in use")
    return counts
