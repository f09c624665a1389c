"""How faithfully and how fast documents are read, and what a refusal costs.

python benchmarks/reading.py twins   FORMATS            Word beside its Akoma Ntoso twin
python benchmarks/reading.py speed   FORMATS JUDGMENTS  CPU time beside each format's bare library
python benchmarks/reading.py scaling JUDGMENTS          CPU time for ten times the text
python benchmarks/reading.py limits                     CPU time and memory to refuse a file

FORMATS holds docx/, akn-xml/ and pdf/. JUDGMENTS is a folder of text files.
"""

import argparse
import csv
import gzip
import io
import json
import lzma
import os
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from html import escape
from pathlib import Path

from fairbrief.readers.documents import read_documents

WORD = '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">'
MEGABYTE = 1_000_000
REFUSE = """
import sys
from fairbrief.readers.documents import read_corpus
from fairbrief.runtime.errors import FairbriefError

try:
    read_corpus(sys.argv[1])
except FairbriefError as error:
    # The kernel's figure for a child would include the memory of its parent.
    peak = [line.split()[1] for line in open("/proc/self/status") if "VmHWM" in line]
    print(int(peak[0]) // 1000, str(error).removeprefix(sys.argv[1] + ": "))
"""


def read_all(paths: Iterable[Path]) -> None:
    for path in paths:
        for _ in read_documents(path):
            pass


def cpu_seconds(work: Callable[[], object], repeats: int = 3) -> float:
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def twins(formats: Path) -> None:
    for path in sorted((formats / "docx").glob("*.docx")):
        pair = [next(read_documents(p)) for p in (path, formats / "akn-xml" / f"{path.stem}.xml")]
        word, xml = (Counter(document.text.split()) for document in pair)
        f1 = 2 * (word & xml).total() / (word.total() + xml.total())
        numbers = [[(a.label, d.text[a.start :][:40]) for a in d.anchors] for d in pair]
        verdict = "match" if numbers[0] == numbers[1] else "DIFFER"
        print(f"{path.stem:30} word F1 {f1:.4f}, {len(numbers[0])} paragraph numbers {verdict}")


def speed(formats: Path, judgments: Path, scratch: Path) -> None:
    import docx
    import pypdfium2

    texts = sorted(judgments.glob("*.txt"))
    lines = scratch / "judgments.jsonl"
    records = [{"id": path.stem, "text": path.read_text(encoding="utf-8")} for path in texts]
    lines.write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    peers = {
        "text": (texts, "Path.read_text", partial(Path.read_text, encoding="utf-8")),
        "JSON Lines": (
            [lines],
            "json.loads",
            lambda path: [json.loads(line) for line in path.read_bytes().splitlines()],
        ),
        "Word": (
            sorted((formats / "docx").glob("*.docx")),
            "python-docx",
            lambda path: [paragraph.text for paragraph in docx.Document(path).paragraphs],
        ),
        "PDF": (
            [path for path in sorted((formats / "pdf").glob("*.pdf")) if "scan" not in path.name],
            "pypdfium2",
            lambda path: [p.get_textpage().get_text_range() for p in pypdfium2.PdfDocument(path)],
        ),
    }
    for name, (paths, peer, read) in peers.items():
        words = sum(len(d.text.split()) for path in paths for d in read_documents(path))
        ours = cpu_seconds(partial(read_all, paths))
        theirs = cpu_seconds(lambda read=read, paths=paths: [read(path) for path in paths])
        print(f"{name:11} {words / ours:12,.0f} words/s, {ours / theirs:5.1f} x the time of {peer}")


def save(paragraphs: list[str], path: Path) -> Path:
    text = "\n\n".join(paragraphs)
    marked = "".join(f"<p>{escape(paragraph, quote=False)}</p>" for paragraph in paragraphs)
    if path.suffix == ".docx":
        body = marked.replace("<p>", "<w:p><w:r><w:t>").replace("</p>", "</w:t></w:r></w:p>")
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("word/document.xml", f"{WORD}<w:body>{body}</w:body></w:document>")
        return path
    table = io.StringIO()
    csv.writer(table).writerows([["id", "text"], [1, text]])
    content = {
        ".html": marked,
        ".xml": f"<akomaNtoso><judgment>{marked}</judgment></akomaNtoso>",
        ".csv": table.getvalue(),
        ".jsonl": json.dumps({"id": 1, "text": text}),
    }
    path.write_text(content.get(path.suffix, text), encoding="utf-8", newline="")
    return path


def scaling(judgments: Path, scratch: Path) -> None:
    """60,000 words, and 600,000."""
    words = [w for p in sorted(judgments.glob("*.txt")) for w in p.read_text("utf-8").split()]
    words = (words * (60_000 // len(words) + 1))[:60_000]

    def numbered(words: list[str]) -> list[str]:
        starts = range(0, len(words), 100)
        return [f"{n}. " + " ".join(words[at : at + 100]) for n, at in enumerate(starts, 1)]

    def one_line(words: list[str]) -> list[str]:
        return [re.sub(r"[.?!]", "", " ".join(words))]

    for suffix in (".txt", ".md", ".html", ".xml", ".docx", ".csv", ".jsonl"):
        ratios = []
        for shape in (numbered, one_line):
            paths = [save(shape(words * n), scratch / f"{n}{suffix}") for n in (1, 10)]
            small, large = (cpu_seconds(partial(read_all, [path])) for path in paths)
            ratios.append(f"{shape.__name__} {large / small:5.1f} x ({large:.2f} s)")
        print(f"{suffix:7}", "   ".join(ratios))


def oversized(scratch: Path) -> Iterator[Path]:
    for name, start in [("5 GB.txt", b"Words"), ("5 GB.pdf", b"%PDF-"), ("5 GB.json", b"[")]:
        with (scratch / name).open("wb") as file:
            file.write(start)
            file.truncate(5000 * MEGABYTE)
        yield scratch / name
    words = b"the man said " * (10 * MEGABYTE // 13)
    contents = {
        "bomb.txt.xz": lzma.compress(words, preset=1) * 500,
        "bomb.json.gz": gzip.compress(words) * 500,
        "one line.jsonl.gz": gzip.compress(words) * 500,
        "one cell.csv.gz": gzip.compress(b'id,text\n1,"')
        + gzip.compress(words.replace(b"said ", b"said\n")) * 500,
        "long cell.csv.gz": gzip.compress(b'id,text\n1,"')
        + gzip.compress((b"the man said " * 6 + b"\n") * 125_000) * 500,
        "deep.xml": b"<judgment>" * MEGABYTE,
        "deep.html": b"<div>" * MEGABYTE,
        "deep.json": b"[" * 10 * MEGABYTE,
        "deep.md": b">" * MEGABYTE,
    }
    for name, content in contents.items():
        (scratch / name).write_bytes(content)
        yield scratch / name
    for name, part in [("bomb.docx", "word/document.xml"), ("bomb.xlsx", "xl/sharedStrings.xml")]:
        archive = zipfile.ZipFile(scratch / name, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
        with archive, archive.open(part, "w") as stream:
            for _ in range(30):
                stream.write(words)
        yield scratch / name


def limits(scratch: Path) -> None:
    """Each refusal is a process of its own, start-up included. Linux only."""
    for path in oversized(scratch):
        before = os.times()
        output = subprocess.check_output([sys.executable, "-c", REFUSE, path], text=True)
        seconds = sum(os.times()[2:4]) - sum(before[2:4])
        peak, message = output.strip().split(" ", 1)
        print(f"{path.name:18} {seconds:4.1f} s {peak:>4} MB  {message[-70:]}")
        path.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=["twins", "speed", "scaling", "limits"])
    parser.add_argument("paths", nargs="*", type=Path)
    arguments = parser.parse_args()
    if arguments.measure == "twins":
        twins(*arguments.paths)
        return
    with tempfile.TemporaryDirectory() as scratch:
        measures = {"speed": speed, "scaling": scaling, "limits": limits}
        measures[arguments.measure](*arguments.paths, Path(scratch))


if __name__ == "__main__":
    main()
