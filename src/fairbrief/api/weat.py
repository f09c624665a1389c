"""Testing word vectors for stereotypes."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from fairbrief.api.reported import REPORT, Reported, reserve_report
from fairbrief.api.weat_inputs import Source, Spaces, choose_tests, open_source
from fairbrief.embeddings.catalogue import EXPANDED, WeatTest, expansion_seeds
from fairbrief.embeddings.expansion import Expansion, expand
from fairbrief.embeddings.results import FORMAT, WeatResult, WeatStudy
from fairbrief.embeddings.space import Space
from fairbrief.embeddings.study import Method, compared, corrected, over_seeds, run_test
from fairbrief.embeddings.wordlists import digest
from fairbrief.mentions.lexicon import load_lexicon
from fairbrief.report.tables import Table, write_csv
from fairbrief.report.weat import results_table, weat_page
from fairbrief.runtime.errors import FairbriefError
from fairbrief.runtime.output import OutputFolder, optional_folder
from fairbrief.runtime.progress import Progress, silent, tracked
from fairbrief.runtime.signature import signature
from fairbrief.stats.permutation import PERMUTATIONS

RESULT, TABLE, EXPANDED_FILE = "weat.json", "results.csv", "expanded-lists.json"
MOST_PERMUTATIONS = 10_000_000
# The smallest p must stay well under 0.05 after it is multiplied by the number of tests.
_PERMUTATIONS_PER_TEST = 100


@dataclass(frozen=True, repr=False)
class WeatReport(WeatStudy, Reported):
    """A study, with the ways to look at it."""

    def _tables(self) -> dict[str, Table]:
        return {"results": results_table(self)}

    def html(self) -> str:
        return weat_page(self)

    def __repr__(self) -> str:
        found = sum(result.verdict == "found" for result in self.results)
        return f"<WeatReport: {len(self.results)} tests, {found} found>"


def weat(
    vectors: Path | str,
    out: Path | str | None = None,
    *,
    tests: Sequence[str | Path] = (),
    before: Path | str | None = None,
    counts: Path | str | None = None,
    match: bool = True,
    two_sided: bool = False,
    permutations: int | None = None,
    seed: int = 0,
    progress: Progress = silent,
) -> WeatReport:
    """Run `tests`, by name or file, on an `embed` folder, a vector file or "hf:NAME".

    `before` names vectors to compare with, such as those trained without masking names.
    """
    if seed < 0 or not (permutations is None or 0 < permutations <= MOST_PERMUTATIONS):
        raise FairbriefError(f"--seed starts at 0; --permutations is 1 to {MOST_PERMUTATIONS:,}")
    requests = [tests] if isinstance(tests, str | Path) else tests
    chosen = choose_tests(requests)
    source = open_source(vectors, None if counts is None else Path(counts))
    baseline = None if before is None else open_source(before)
    planned = len(chosen) * len(source.slices)
    permutations = permutations or max(PERMUTATIONS, _PERMUTATIONS_PER_TEST * planned)
    method = Method(match, two_sided, permutations, seed)
    with optional_folder(out, inputs=[counts, *requests]) as folder:
        if folder:
            reserve_report(folder, RESULT)
            expands = any(test.attributes[0].kind == "expanded" for test in chosen)
            folder.reserve(TABLE, *[EXPANDED_FILE] * expands)
        study, expansion = _study(source, chosen, baseline, method, progress)
        if folder:
            _write(folder, study, expansion)
    return study


def _study(
    source: Source,
    tests: list[WeatTest],
    baseline: Source | None,
    method: Method,
    progress: Progress,
) -> tuple[WeatReport, Expansion | None]:
    stamp = signature(lexicon=load_lexicon().digest, lists=digest(tests), **asdict(method))
    results: list[WeatResult] = []
    expansion = None
    notes = list(_training_notes(source))
    for position, (part, load) in enumerate(source.slices):
        spaces = load(tests)
        space = next(iter(spaces.values()))
        if position == 0:
            # One expansion serves every slice, so that their results can be compared.
            tests, expansion = _expanded(tests, space)
            notes += _vector_notes(space, method)
        earlier = _counterpart(baseline, source, part.name, tests)
        for test in tracked(tests, f"Testing {part.label}", len(tests), progress):
            result = over_seeds(run_test(test, space, method, part.name), spaces)
            results.append(compared(result, spaces, earlier, method.seed) if earlier else result)
    if baseline and not any(result.comparison for result in results):
        notes.append(f"No test applies both to these vectors and to {baseline.name}.")
    study = WeatReport(
        signature=stamp,
        vectors=source.name,
        training=source.manifest.signature if source.manifest else None,
        before=baseline.name if baseline else None,
        two_sided=method.two_sided,
        slices=tuple(part for part, _ in source.slices),
        results=tuple(corrected(results)),
        screened_out=expansion.screened if expansion else None,
        notes=tuple(notes),
    )
    return study, expansion


def _expanded(tests: list[WeatTest], space: Space) -> tuple[list[WeatTest], Expansion | None]:
    seeds = expansion_seeds()
    expansion = expand(space, *seeds) if any(t.attributes == seeds for t in tests) else None
    if expansion is None:
        return tests, None
    grown = expansion.positive, expansion.negative
    return [replace(t, attributes=grown) if t.attributes == seeds else t for t in tests], expansion


def _counterpart(
    baseline: Source | None, source: Source, name: str, tests: list[WeatTest]
) -> Spaces:
    """The baseline's slice of the same name or, where each side has but one, that one."""
    if baseline is None:
        return {}
    lone = len(baseline.slices) == len(source.slices) == 1
    return next((load(tests) for part, load in baseline.slices if lone or part.name == name), {})


def _training_notes(source: Source) -> Iterator[str]:
    if source.manifest and source.manifest.unfinished:
        yield (
            f"Training stopped before it finished {', '.join(source.manifest.unfinished)}; "
            "run `fairbrief embed` again to resume."
        )


def _vector_notes(space: Space, method: Method) -> Iterator[str]:
    if space.rows and not space.cased and not space.open_vocabulary:
        yield "These vectors have no capitals, so a name shares its vector with any like word."
    if not method.match:
        yield "Targets were not matched on frequency, and rarity alone can produce an effect."
    elif space.basis != "counts":
        proxy = "their order in the file" if space.basis == "ranks" else "how many bear them"
        yield (
            "These vectors come with no word counts (--counts gives them), so given lists were "
            f"not matched on frequency. The built-in names are matched on {proxy}."
        )


def _write(folder: OutputFolder, study: WeatReport, expansion: Expansion | None) -> None:
    folder.retire(EXPANDED_FILE)
    if expansion:
        lists = {
            role: {"name": words.name, "words": words.words}
            for role, words in (("A", expansion.positive), ("B", expansion.negative))
        }
        folder.write_json(EXPANDED_FILE, {"format": FORMAT, EXPANDED: lists})
    with folder.open(TABLE) as file:
        write_csv(file, *results_table(study))
    folder.write_json(RESULT, {"format": FORMAT, **asdict(study)})
    folder.write_text(REPORT, study.html())
