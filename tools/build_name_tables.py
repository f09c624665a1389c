"""Derive the package's name tables from the public US Census and Social Security lists.

python tools/build_name_tables.py SURNAMES.csv.xz FIRST_NAMES.csv.xz
"""

import csv
import lzma
import sys
from pathlib import Path

DATA = Path(__file__).parent.parent / "src/fairbrief/mentions/data"


def rows(path: str) -> list[dict[str, str]]:
    with lzma.open(path, "rt") as file:
        return list(csv.DictReader(file))


def per_thousand(percentage: str) -> int:
    """The Census suppresses very small shares."""
    return round(float(percentage) * 10) if percentage[:1].isdigit() else 0


def write(name: str, lines: list[str]) -> None:
    (DATA / name).write_bytes(lzma.compress("\n".join(sorted(lines)).encode()))


def main(surnames: str, first_names: str) -> None:
    shares = ("pctwhite", "pctblack", "pctapi", "pcthispanic")
    write(
        "surnames.txt.xz",
        [
            " ".join(
                [row["name"].title(), row["count"], *(str(per_thousand(row[s])) for s in shares)]
            )
            for row in rows(surnames)
            if row["name"].isalpha()
        ],
    )
    write(
        "first_names.txt.xz",
        [f"{row['name']} {row['female']} {row['male']}" for row in rows(first_names)],
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
