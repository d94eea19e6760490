"""Tries `sapper inspect` on a folder of screenshots, beside ms_toollib. See docs/contributing/pictures.md.

The folder's truth.tsv has the columns `file` and `rows`, and perhaps `cut`.
"""

import argparse
import csv
import json
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

RUNS = 3
PEER_CLOSED = 10


@dataclass
class Reading:
    rows: str | None
    cut: set[str] | None
    seconds: float


def read_with_sapper(program: str, picture: Path) -> Reading:
    """The time is that of the whole process, with its start and the unpacking of the file."""
    start = time.perf_counter()
    run = subprocess.run([program, "inspect", "--json", picture], capture_output=True)
    seconds = time.perf_counter() - start
    if run.returncode == 1:
        return Reading(None, None, seconds)
    run.check_returncode()
    answer = json.loads(run.stdout)
    return Reading("/".join(answer["rows"]), set(answer.get("cut") or []), seconds)


def read_with_peer(picture: Path) -> Reading:
    """The peer takes pixels, so its time leaves out the unpacking."""
    import ms_toollib

    image = Image.open(picture).convert("RGBA")
    pixels = list(image.tobytes("raw", "BGRA"))
    start = time.perf_counter()
    try:
        board = ms_toollib.obr_board(pixels, image.height, image.width)
    except KeyboardInterrupt:
        raise
    except BaseException:  # A panic in its Rust half is no Exception.
        board = []
    seconds = time.perf_counter() - start
    rows = ["".join("." if cell == PEER_CLOSED else str(cell) for cell in row) for row in board]
    return Reading("/".join(rows) if len(rows) > 1 else None, None, seconds)


def as_from_a_chat(picture: Path, zoom: float, folder: Path) -> Path:
    image = Image.open(picture).convert("RGB")
    size = (round(zoom * image.width), round(zoom * image.height))
    copy = folder / f"{picture.stem}.jpg"
    image.resize(size, Image.Resampling.LANCZOS).save(copy, quality=80)
    return copy


def verdict(reading: Reading, truth: dict[str, str]) -> str:
    if reading.rows is None:
        return "refused"
    cut = set(truth.get("cut", "").split(",")) - {""}
    is_wrongly_whole = reading.cut is not None and not cut <= reading.cut
    is_right = reading.rows == truth["rows"].replace("?", ".") and not is_wrongly_whole
    return "exact" if is_right else "misread"


def report(
    name: str,
    read: Callable[[Path], Reading],
    pictures: list[tuple[Path, dict[str, str]]],
) -> None:
    counts: Counter[str] = Counter()
    times = []
    for picture, truth in pictures:
        reading = min((read(picture) for _ in range(RUNS)), key=lambda run: run.seconds)
        outcome = verdict(reading, truth)
        counts[outcome] += 1
        times.append(1000 * reading.seconds)
        if outcome != "exact":
            print(f"  {outcome}: {truth['file']}")
    print(
        f"{name}: {counts['exact']} exact, {counts['refused']} refused, {counts['misread']} misread;"
        f" median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sapper", help="a release build")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--zoom", type=float, help="scale by this, and save as JPEG of quality 80")
    parser.add_argument("--peer", action="store_true", help="needs its params.onnx here")
    options = parser.parse_args()
    with open(options.folder / "truth.tsv") as file, tempfile.TemporaryDirectory() as copies:
        pictures = []
        for truth in csv.DictReader(file, delimiter="\t"):
            picture = options.folder / truth["file"]
            if options.zoom:
                picture = as_from_a_chat(picture, options.zoom, Path(copies))
            pictures.append((picture, truth))
        report("Sapper", lambda picture: read_with_sapper(options.sapper, picture), pictures)
        if options.peer:
            # It reads flags and mines as closed cells, by design.
            for _, truth in pictures:
                truth["rows"] = truth["rows"].replace("F", ".").replace("*", ".")
            report("ms_toollib", read_with_peer, pictures)


if __name__ == "__main__":
    main()
