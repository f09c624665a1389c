"""How much work an input is, judged from its files' sizes before any is read."""

from pathlib import Path

from fairbrief.readers import folders
from fairbrief.readers.folders import Role
from fairbrief.runtime.parallel import available_cores

# Seconds for a megabyte of file, on one core: to read it, and to audit its text.
AUDIT_SECONDS_PER_MB = 0.1
_PLAIN = (0.01, AUDIT_SECONDS_PER_MB)
_PACKED = (0.1, 0.5)
_MARKUP = (0.5, 0.05)
_COSTS = {
    **dict.fromkeys([".gz", ".xz", ".parquet", ".xlsx"], _PACKED),
    **dict.fromkeys([".html", ".htm", ".xhtml", ".xml", ".akn", ".md"], _MARKUP),
    **dict.fromkeys([".pdf", ".docx"], (2.0, 0.05)),
}
_SAMPLE = 200
# Starting a worker costs half a second.
_SECONDS_PER_WORKER = 1.0


def workers_for(seconds: float) -> int:
    return max(1, min(available_cores(), int(seconds / _SECONDS_PER_WORKER)))


def seconds_of_work(path: Path | str, role: Role) -> tuple[float, float]:
    """Roughly, to read `path` and to audit it. A path that cannot be read is no work."""
    try:
        path = Path(path)
        entries = folders.list_files(path, role) if path.is_dir() else [str(path)]
        step = len(entries) // _SAMPLE + 1
        sample = [Path(entry) for entry in entries[::step] if isinstance(entry, str)]
        sizes = [
            (step * f.stat().st_size / 1e6, _COSTS.get(f.suffix.lower(), _PLAIN)) for f in sample
        ]
    except OSError:
        return 0.0, 0.0
    return sum(size * cost[0] for size, cost in sizes), sum(size * cost[1] for size, cost in sizes)
