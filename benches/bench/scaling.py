"""Every command and every tab at three sizes, to find whatever grows faster than its input."""

import itertools
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from bench import browser
from bench.inputs import study
from bench.inputs.networks import named
from bench.setup import Setup, note
from bench.timing import Failed, Run, command, duration, print_table

MOST_GROWTH = 12
# The second is sharan's, when hubs leave it no pair to learn from.
REFUSALS = ("This is past the limit of", "It needs 10 examples")
SCHEMES = [
    "equal",
    "deng",
    "deane",
    "sharan",
    "bader-low",
    "bader-high",
    "qi",
    "overlap",
    "goldberg-roth",
    "saito",
    "combined",
]
READ = "score_a.tsv quoted.csv workbook.xlsx network.sif string.txt intact.txt complexes.tsv go.obo annotations.gaf expression.tsv"
SCREENS = "screen_a.tsv screen_b.tsv pull_down_a.tsv pull_down_b.tsv"
SCORES = "score_a.tsv score_b.tsv score_c.tsv"
REFERENCE = "--reference reference.tsv"
CONTEXT = (
    "--ontology go.obo --annotations annotations.gaf --expression expression.tsv --rates rates.tsv "
    "--species fly.tsv,fly_homologs.tsv"
)
EXPORTS = ["TSV", "Excel", "SIF", "CX2"]

# By the name of a step, its run or why there is none.
Outcomes = dict[str, Run | str]


def command_lines(shape: str, out: Path) -> dict[str, str]:
    score = f"score {SCREENS} {REFERENCE}"
    merged = f"{score} --merged --scheme overlap --out {out} --networks-as"
    return {
        **{f"inspect {file}": f"inspect {file}" for file in READ.split() if shape == "plain"},
        "pairs": "pairs score_a.tsv",
        "estimate": f"estimate {SCREENS} {REFERENCE}",
        "baits": f"baits screen_a.tsv screen_b.tsv {REFERENCE}",
        "sweep": f"sweep pull_down_a.tsv pull_down_b.tsv {REFERENCE}",
        "curve": f"curve score_a.tsv --screen screen_a.tsv --screen screen_b.tsv {REFERENCE}",
        "compare": f"compare {SCORES} {CONTEXT} --networks 0",
        "compare, snr of 4 networks": "compare score_a.tsv --networks 4",
        **{f"score {scheme}": f"{score} {CONTEXT} --scheme {scheme}" for scheme in SCHEMES},
        "path": f"path score_a.tsv {' '.join(named(np.array(study.PATH_ENDS)))}",
        **{f"export {kind}": f"{merged} {kind}" for kind in ["tsv", "xlsx", "sif", "cx2"]},
        "save": f"{score} {CONTEXT} --scheme equal --networks 0 --save {out}/study.ppiaudit",
        "save, then run": f"run {out}/study.ppiaudit --out {out}",
    }


def page_steps(tab: browser.Tab, folder: Path, out: Path) -> Iterator[tuple[str, Callable[[], Run]]]:
    """A user's way through the tabs. Each step needs those before it."""
    page = tab.page
    files = [
        folder / word for word in f"{SCREENS} {SCORES} {REFERENCE} {CONTEXT}".replace(",", " ").split() if "." in word
    ]

    def without_snr() -> None:
        tab.show("compare-scores")
        tab.set("Random networks", "0")

    yield "drop all, with the error rates", partial(tab.time, partial(tab.drop, files))
    yield "Error rates drawn", partial(tab.time, partial(tab.show, "error-rates"))
    yield "Compare scores, without snr", partial(tab.time, without_snr)
    yield "Score and merge", partial(tab.time, partial(tab.show, "score-and-merge"))
    yield "sort the merged table", partial(tab.time, page.locator(".browser th button").first.click)
    yield "search it", partial(tab.time, partial(page.fill, ".browser input[type=search]", "GEN00001"))
    for kind in EXPORTS:
        yield f"export {kind}", partial(tab.download, kind, out / "network", within=".export")
    yield "Report drawn", partial(tab.time, partial(tab.show, "report"))
    for button in ["Report (HTML)", "All tables (Excel)", "Study file"]:
        yield f"download {button}", partial(tab.download, button, out / "download")
    yield "reopen the study, with every result", partial(tab.time, partial(tab.drop, [out / "download"]))


def attempt(step: Callable[[], Run]) -> Run | str:
    try:
        return step()
    except Failed as failure:
        return str(failure)


def time_commands(setup: Setup, folders: dict[str, Path], shape: str, wanted: list[str]) -> dict[str, Outcomes]:
    """By size. The sizes take turns, so that a busy moment falls on all."""
    by_size: dict[str, Outcomes] = {size: {} for size in folders}
    with tempfile.TemporaryDirectory() as out:
        lines = {size: command_lines(shape, Path(tempfile.mkdtemp(dir=out))) for size in folders}
        for name in command_lines(shape, Path(out)):
            if "command" not in setup.sides or not any(text in name for text in wanted):
                continue
            steps = [partial(command, setup, folder, lines[size][name]) for size, folder in folders.items()]
            rounds = [[attempt(step) for step in steps] for _ in range(setup.repeats)]
            for size, outcomes in zip(folders, zip(*rounds)):
                failure = next((outcome for outcome in outcomes if isinstance(outcome, str)), None)
                by_size[size][name] = failure or sorted(outcomes, key=cost)[len(outcomes) // 2]
                note(f"  {name}, {size}: {by_size[size][name]}")
    return by_size


def time_page(setup: Setup, folder: Path) -> Outcomes:
    outcomes: Outcomes = {}
    name = "start"
    try:
        with tempfile.TemporaryDirectory() as out, browser.opened(setup, "/page/", folder) as tab:
            for name, step in page_steps(tab, folder, Path(out)):
                outcomes[f"page: {name}"] = attempt(step)
                note(f"  page: {name}: {outcomes[f'page: {name}']}")
    except Failed as failure:
        outcomes[f"page: {name}"] = str(failure)
    return outcomes


def cost(run: Run) -> float:
    """Processor time where it is known, which other work on the machine changes least."""
    return run.processor_seconds or run.seconds


def is_refusal(message: str) -> bool:
    return any(words in message for words in REFUSALS)


def shown(outcome: Run | str | None) -> str:
    if isinstance(outcome, Run):
        return f"{outcome}, FROZE {duration(outcome.longest_task)}" if outcome.longest_task else str(outcome)
    return "–" if outcome is None else "declined" if is_refusal(outcome) else "FAILED"


def growth(small: Run | str | None, large: Run | str | None) -> str:
    if not (isinstance(small, Run) and isinstance(large, Run)):
        return "–"
    time = cost(large) / max(cost(small), 0.01)
    memory = large.peak_bytes / max(small.peak_bytes, 1e7)
    return f"{time:.1f}×, {memory:.1f}×" + (", TOO STEEP" if max(time, memory) > MOST_GROWTH else "")


def report(setup: Setup, sizes: list[str], shapes: list[str], wanted: list[str]) -> bool:
    """Prints a table for each shape, and says whether every step ended."""
    is_sound = True
    for shape in shapes:
        folders = {
            size: setup.inputs(f"{size}-{shape}", partial(study.write, size=size, shape=shape)) for size in sizes
        }
        note(shape)
        by_size = time_commands(setup, folders, shape, wanted)
        if "page" in setup.sides and any(text in "page" for text in wanted):
            for size, folder in folders.items():
                by_size[size] |= time_page(setup, folder)
        steps = list(itertools.pairwise(sizes))
        lines = [["Step", *sizes, *(f"Time and memory, {small} to {large}" for small, large in steps)]]
        for name in dict.fromkeys(name for outcomes in by_size.values() for name in outcomes):
            row = {size: outcomes.get(name) for size, outcomes in by_size.items()}
            lines.append([name, *map(shown, row.values()), *(growth(row[small], row[large]) for small, large in steps)])
        print_table(f"Scaling, {shape}", lines)
        for size, outcomes in by_size.items():
            for name, outcome in outcomes.items():
                if isinstance(outcome, str):
                    print(f"- {name}, {size}: {outcome}")
                    is_sound &= is_refusal(outcome)
    return is_sound
