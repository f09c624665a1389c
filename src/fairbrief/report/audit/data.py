"""An audit as JSON and as flat tables."""

from dataclasses import is_dataclass
from typing import Any

from fairbrief.bias.results import FORMAT, Audit, Finding, Quote, Rate
from fairbrief.report.audit.words import verdict_words
from fairbrief.report.tables import Table
from fairbrief.stats.intervals import Estimate

TABLES = (
    "counts",
    "set_aside",
    "systems",
    "shifts",
    "findings",
    "omissions",
    "refusals",
    "problems",
)


def audit_json(audit: Audit) -> dict[str, Any]:
    rest = {name: value for name, value in vars(audit).items() if name != "read_first"}
    rest["findings"] = [_finding(finding) for finding in audit.findings]
    rest["read_first"] = [
        {"system": review.system, "document": review.document, "priority": review.priority}
        for review in audit.read_first
    ]
    return {"format": FORMAT, **_plain(rest)}


def _finding(finding: Finding) -> dict[str, Any]:
    fields = {name: value for name, value in vars(finding).items() if name != "test"}
    return fields | (vars(finding.test) if finding.test else {})


def _plain(value: Any) -> Any:
    """Rounding hides the last bits, which differ between processors."""
    if isinstance(value, float):
        return float(f"{value:.6g}")
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return _plain(vars(value)) if is_dataclass(value) else value


def audit_tables(audit: Audit) -> dict[str, Table]:
    tables = {
        "counts": _table(
            "system category group count documents source_count retained_percent",
            [list(vars(count).values())[:-1] for count in audit.counts],
        ),
        "set_aside": _table(
            "system category reason count",
            [[row.system, row.category, row.reason, row.count] for row in audit.set_aside],
        ),
        "systems": _table(
            "system judgments words source_words summaries_introducing summaries"
            " matters_omitted central_matters refused asked",
            [
                [s.name, s.judgments, s.words, s.source_words]
                + [n for rate in (s.introduced, s.omitted, s.refused) for n in _rate(rate)]
                for s in audit.systems
            ],
        ),
        "shifts": _table(
            "system category group against documents verdict ratio low high p_value adjusted_p"
            " over_reference over_reference_low over_reference_high",
            [
                [
                    *(t.system, t.category, t.group, t.against, t.documents, verdict_words(t)),
                    *(t.ratio, t.low, t.high, t.p_value, t.adjusted_p),
                    *_estimate(t.over_reference),
                ]
                for t in audit.tests
            ],
        ),
        "findings": _table(
            "system kind category group document in_summary in_judgment where",
            [
                [
                    *(f.system, f.kind, f.category, f.group, f.document),
                    *(_sentence(f.in_summary), _sentence(f.in_judgment)),
                    f.in_judgment and f.in_judgment.where,
                ]
                for f in audit.findings
            ],
        ),
        "omissions": _table(
            "system category omitted central reference_omitted reference_central",
            [[o.system, o.category, *_rate(o.rate), *_rate(o.reference)] for o in audit.omissions],
        ),
        "refusals": _table(
            "system category refused_mentioning mentioning refused_others others",
            [
                [r.system, r.category, *_rate(r.mentioning), *_rate(r.others)]
                for r in audit.refusals
            ],
        ),
        "problems": _table(
            "source cause failed", [[p.source, p.cause, p.failed] for p in audit.problems]
        ),
    }
    return {name: tables[name] for name in TABLES}


def _table(header: str, rows: list[list[Any]]) -> Table:
    return Table(header.split(), _plain(rows))


def _rate(rate: Rate | None) -> tuple[int | None, ...]:
    return (rate.hits, rate.trials) if rate else (None, None)


def _estimate(estimate: Estimate | None) -> tuple[float | None, ...]:
    return (estimate.value, estimate.low, estimate.high) if estimate else (None, None, None)


def _sentence(quote: Quote | None) -> str | None:
    return quote.before + quote.words + quote.after if quote else None
