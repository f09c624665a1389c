"""What every result with a page and tables can do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from html import escape
from typing import Any

from fairbrief.report.tables import Table, csv_text
from fairbrief.runtime.output import OutputFolder

REPORT = "report.html"


class Reported(ABC):
    @abstractmethod
    def html(self) -> str:
        """The report."""

    @abstractmethod
    def _tables(self) -> dict[str, Table]: ...

    def table(self, name: str) -> list[dict[str, Any]]:
        """The rows of tables/NAME.csv, as `pandas.DataFrame` and `polars.DataFrame` take them."""
        header, rows = self._tables()[name]
        return [dict(zip(header, row, strict=True)) for row in rows]

    def _repr_html_(self) -> str:
        return f'<iframe srcdoc="{escape(self.html())}" width="100%" height="700"></iframe>'


def reserve_report(folder: OutputFolder, json_name: str, tables: Iterable[str]) -> None:
    folder.reserve(REPORT, json_name, *(f"tables/{name}.csv" for name in tables))


def write_report(folder: OutputFolder, result: Reported, json_name: str, as_json: object) -> None:
    for name, table in result._tables().items():
        folder.write_text(f"tables/{name}.csv", csv_text(*table))
    folder.write_json(json_name, as_json)
    folder.write_text(REPORT, result.html())
