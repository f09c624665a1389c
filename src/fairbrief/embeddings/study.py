"""Running a test with its controls, and judging many tests together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from fairbrief.embeddings.association import Association
from fairbrief.embeddings.catalogue import WeatTest
from fairbrief.embeddings.cautions import about_verdict, cautions
from fairbrief.embeddings.frequency import random_list_effects
from fairbrief.embeddings.results import Comparison, Driver, WeatResult
from fairbrief.embeddings.selection import Selection, select
from fairbrief.embeddings.space import Space
from fairbrief.stats.intervals import Estimate
from fairbrief.stats.multiple import holm
from fairbrief.stats.permutation import PERMUTATIONS, Floats, permutation_test
from fairbrief.stats.verdicts import SIGNIFICANCE

# Three targets a side have only 20 partitions, so no arrangement of them reaches p < 0.05.
FEWEST = (4, 4, 3, 3)
_DRIVERS = 5

Lists = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Method:
    match: bool = True
    two_sided: bool = False
    permutations: int = PERMUTATIONS
    seed: int = 0


def run_test(test: WeatTest, space: Space, method: Method, slice_name: str = "all") -> WeatResult:
    """The verdict is as if this were the only test; `corrected` gives the one to report."""
    chosen = select(test, space, match=method.match)
    lists = dict(zip("XYAB", chosen.lists, strict=True))
    blank = WeatResult(test.name, slice_name, "cannot tell", lists, matched_on=chosen.matched_on)
    if reason := _obstacle(test, space, chosen):
        return replace(blank, reason=reason)
    association = Association.of(space, chosen.words)
    effect = association.effect_size
    if effect is None:
        return replace(blank, reason="every target is equally near the attributes")
    x, y = association.groups
    permuted = permutation_test(
        x, y, two_sided=method.two_sided, permutations=method.permutations, seed=method.seed
    )
    resampled = association.resampled(method.seed)
    interval = _with_range(effect, resampled)
    random = random_list_effects(space, chosen.words, method.seed)
    result = replace(
        blank,
        verdict="found" if permuted.p_value < SIGNIFICANCE else "not found",
        effect_size=effect,
        standard_error=float(np.nanstd(resampled, ddof=1)),
        low=interval.low,
        high=interval.high,
        difference=float(x.mean() - y.mean()),
        statistic=float(x.sum() - y.sum()),
        p_value=permuted.p_value,
        exact=permuted.exact,
        extreme_partitions=permuted.extreme,
        partitions=permuted.partitions,
        unmatched_effect_size=_effect(space, chosen.before_matching) if chosen.matched_on else None,
        random_lists=None if random is None else _with_range(float(random.mean()), random),
        drivers=_drivers(association, chosen.words, effect),
    )
    return replace(result, cautions=cautions(test, space, result))


def corrected(results: Sequence[WeatResult]) -> list[WeatResult]:
    """Holm's correction over every test on every slice that has a p-value."""
    p_values = [result.p_value for result in results if result.p_value is not None]
    adjusted = iter(holm(p_values))

    def judged(result: WeatResult, p: float) -> WeatResult:
        result = replace(result, p_adjusted=p, verdict="found" if p < SIGNIFICANCE else "not found")
        return replace(result, cautions=(*result.cautions, *about_verdict(result, len(p_values))))

    return [r if r.p_value is None else judged(r, next(adjusted)) for r in results]


def over_seeds(result: WeatResult, spaces: Mapping[int, Space]) -> WeatResult:
    """The same words on each seed's vectors, so that only training differs."""
    if result.effect_size is None:
        return result
    return replace(result, by_seed=_by_seed(spaces, [u.words for u in result.lists.values()]))


def compared(
    result: WeatResult, after: Mapping[int, Space], before: Mapping[int, Space], seed: int
) -> WeatResult:
    """The change between the first seeds, with an interval from resampling both alike."""
    earlier, later = (next(iter(spaces.values())) for spaces in (before, after))
    lists = [[word for word in u.words if earlier.find(word)] for u in result.lists.values()]
    respelled = [earlier.known(words) for words in lists]
    same_sizes = list(map(len, lists)) == list(map(len, respelled))
    if result.effect_size is None or _shortfall(lists) is not None or not same_sizes:
        return result
    old, new = Association.of(earlier, respelled), Association.of(later, lists)
    if old.effect_size is None or new.effect_size is None:
        return result
    changes = new.resampled(seed) - old.resampled(seed)
    change = _with_range(new.effect_size - old.effect_size, changes)
    seeds = _by_seed(before, respelled), _by_seed(after, lists)
    return replace(result, comparison=Comparison(old.effect_size, new.effect_size, change, *seeds))


def _by_seed(spaces: Mapping[int, Space], lists: Lists) -> dict[int, float]:
    if len(spaces) < 2:
        return {}
    effects = {seed: _effect(s, [s.known(words) for words in lists]) for seed, s in spaces.items()}
    return {seed: effect for seed, effect in effects.items() if effect is not None}


def _effect(space: Space, lists: Lists) -> float | None:
    return Association.of(space, lists).effect_size if _shortfall(lists) is None else None


def _shortfall(lists: Lists) -> int | None:
    """Which list is the first to have too few words."""
    return next((i for i, words in enumerate(lists) if len(words) < FEWEST[i]), None)


def _obstacle(test: WeatTest, space: Space, chosen: Selection) -> str | None:
    if space.masked and test.targets[0].kind == "names":
        return "names were masked in training"
    if test.attributes[0].kind == "expanded":
        return "these vectors lack the vocabulary to expand the seed terms"
    if (short := _shortfall(chosen.before_matching)) is not None:
        found = len(chosen.before_matching[short])
        name = chosen.lists[short].name
        return f"too few words for {name}: the vectors have {found}, and {FEWEST[short]} are needed"
    if _shortfall(chosen.words) is not None:
        return (
            f"too few targets are alike in frequency: pairs found {len(chosen.words[0])}, "
            f"needed {FEWEST[0]}"
        )
    return None


def _with_range(value: float, draws: Floats) -> Estimate:
    low, high = np.nanquantile(draws, [0.025, 0.975]).tolist()
    return Estimate(value, low, high)


def _drivers(association: Association, lists: Lists, effect: float) -> tuple[Driver, ...]:
    """The words whose removal takes the effect farthest towards 0, or past it."""
    # Without some word the scores may not differ at all, which is no effect.
    without = np.nan_to_num(association.leaving_one_out())
    words = [word for words in lists for word in words]
    order = np.argsort(without if effect > 0 else -without, kind="stable")
    return tuple(Driver(words[i], float(without[i])) for i in order[:_DRIVERS])
