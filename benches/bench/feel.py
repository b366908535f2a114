"""The delays that users notice."""

import gzip
import statistics
from functools import partial
from pathlib import Path

from bench import browser
from bench.inputs import study
from bench.setup import Setup, note
from bench.timing import Run, duration, print_table

TABS = ["data", "error-rates", "compare-scores", "score-and-merge", "report"]


def compressed_kilobytes(setup: Setup, is_worker: bool) -> float:
    files = [setup.dist / "index.html", *setup.dist.glob("app-*/*")]
    return sum(len(gzip.compress(file.read_bytes())) for file in files if ("worker" in file.name) == is_worker) / 1000


def crowd(setup: Setup, folder: Path) -> list[Run]:
    wide = [folder / name for name in ["expression.tsv", "scores.tsv", "intact.txt", "saint.tsv"]]
    with browser.opened(setup, "/page/", folder) as tab:
        runs = [tab.time(partial(tab.drop, wide))]
        runs += [tab.time(tab.page.get_by_label(f"Details of {file.name}").click) for file in wide]
    with browser.opened(setup, "/page/", folder) as tab:
        runs.append(tab.time(partial(tab.drop, [folder / "papers.tsv"])))
        tab.page.get_by_label("Details of papers.tsv").click()
        tab.page.get_by_text("Keep only some rows").click()
        tab.set("One for each value of", "pubmed")
        runs.append(tab.time(tab.page.get_by_role("button", name="Apply").click))
        runs += [tab.time(partial(tab.show, name)) for name in ["error-rates", "data"]]
    with browser.opened(setup, "/page/", folder) as tab:
        runs.append(tab.time(partial(tab.drop, [folder / "reference.tsv", *sorted(folder.glob("screen_*"))])))
        return runs + [tab.time(partial(tab.show, name)) for name in ["error-rates", "data", "report"]]


def report(setup: Setup) -> None:
    folder = setup.inputs("yeast-plain", partial(study.write, size="yeast", shape="plain"))
    files = [folder / f"{name}.tsv" for name in ["screen_a", "screen_b", "reference"]]
    crowded = setup.inputs("crowded", study.crowded)
    drops, changes, tasks = [], [], []
    for _ in range(setup.repeats):
        with browser.opened(setup, "/page/#error-rates", folder) as tab:
            drop = tab.time(partial(tab.drop, files), until="canvas[data-drawn]")
            rest = tab.time(lambda: None)
            change = tab.time(partial(tab.set, "Proteins in the", "7000"))
            drops.append(drop.seconds)
            changes.append(change.seconds)
            runs = [drop, rest, change]
        with browser.opened(setup, "/page/", folder) as tab:
            runs.append(tab.time(tab.page.get_by_text("Open the example study").click))
            runs += [tab.time(partial(tab.show, name)) for name in TABS]
        runs += crowd(setup, crowded)
        tasks.append(max(run.longest_task or 0 for run in runs))
        note(f"  long tasks by step, in ms: {[round(1000 * (run.longest_task or 0)) for run in runs]}")

    def line(what: str, shown: str, value: float, target: float, shown_target: str) -> list[str]:
        return [what, shown, f"{shown_target}, {'met' if value < target else 'MISSED'}"]

    first, task = compressed_kilobytes(setup, False), max(tasks)
    drop_time, change_time = map(statistics.median, [drops, changes])
    lines = [
        ["What", "Measured", "Under"],
        line("The first screen, gzipped", f"{first:,.0f} KB", first, 400, "400 KB"),
        ["The worker, gzipped, which loads after it", f"{compressed_kilobytes(setup, True):,.0f} KB", ""],
        line("From dropping three yeast files to the first figure", duration(drop_time), drop_time, 0.3, "300 ms"),
        line("From a changed setting to the last redrawn result", duration(change_time), change_time, 0.1, "100 ms"),
        line(
            "The longest main-thread task of any run, with the example and crowded studies too",
            duration(task) if task else "none of 50 ms",
            task,
            0.05,
            "50 ms",
        ),
    ]
    print_table("What users feel", lines)
