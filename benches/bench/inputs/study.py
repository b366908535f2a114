"""A whole study, with an input for every command, at any size and in awkward shapes."""

from pathlib import Path

import numpy as np
import polars as pl

from bench.inputs import arrays, downloads, ontology
from bench.inputs.networks import Array, distinct, interactome, named, scaled, table

# Proteins and real pairs.
SIZES = {"yeast": (6_000, 15_000), "human": (20_000, 150_000), "tenfold": (200_000, 1_500_000)}
SHAPES = ["plain", "hubs", "large-purifications", "tied-scores"]
HUB_DEGREE, LARGE_PURIFICATION = 5_000, 1_000
CONDITIONS = 60
# Joined in every scored file, so that a path between them exists.
PATH_ENDS = [0, 3]


class World:
    def __init__(self, random: np.random.Generator, proteins: int, pairs: int, shape: str) -> None:
        self.random, self.proteins, self.shape = random, proteins, shape
        self.groups, self.pairs = interactome(random, proteins, pairs)

    def some(self, share: float) -> Array:
        return self.pairs[self.random.random(len(self.pairs)) < share]

    def stars(self, degree: int) -> Array:
        """One for every 15,000 real pairs, so that they grow with the study."""
        degree = min(degree, self.proteins - 1)
        partners = [
            self.random.choice(self.proteins, degree, replace=False) for _ in range(1 + len(self.pairs) // 15_001)
        ]
        return np.concatenate([np.column_stack([np.full(degree, 7 + hub), own]) for hub, own in enumerate(partners)])

    def false(self, count: int) -> Array:
        drawn = self.random.integers(0, self.proteins, (count, 2))
        return np.concatenate([drawn, self.stars(HUB_DEGREE)]) if self.shape == "hubs" else drawn

    def screen(self, coverage: float) -> pl.DataFrame:
        real = self.random.permuted(self.some(coverage), axis=1)
        return table(np.concatenate([real, self.false(len(real))]), ("bait", "prey"))

    def purifications(self) -> pl.DataFrame:
        baits = np.flatnonzero(self.random.random(self.proteins) < 0.15)
        both = np.concatenate([self.pairs, self.pairs[:, ::-1]])
        real = both[np.isin(both[:, 0], baits) & (self.random.random(len(both)) < 0.5)]
        sticky = (self.proteins * self.random.random(4 * len(baits)) ** 3).astype(int)
        large = [self.stars(LARGE_PURIFICATION)] if self.shape == "large-purifications" else []
        rows = np.concatenate([real, np.column_stack([np.repeat(baits, 4), sticky]), *large])
        return table(rows, ("bait", "prey"), purification=named(rows[:, 0], "run"))

    def scored(self) -> list[pl.DataFrame]:
        real, chain = self.some(0.5), np.array([[0, 1], [1, 2], [2, 3]])
        pairs = distinct(np.concatenate([real, chain, self.false(len(real))]))
        is_real = np.isin(pairs.view(np.uint64), real.view(np.uint64)).ravel()
        signals = [separation * is_real + self.random.normal(size=len(pairs)) for separation in (2.5, 1.5, 0.7)]
        scores = [1 / (1 + np.exp(1 - signal)) for signal in signals]
        steps = 3 if self.shape == "tied-scores" else 10**7
        return [table(pairs, score=np.ceil(score * steps) / steps) for score in scores]


def write(folder: Path, random: np.random.Generator, scale: float, size: str, shape: str) -> None:
    proteins, pairs = (scaled(full, scale) for full in SIZES[size])
    world, everyone = World(random, proteins, pairs, shape), np.arange(proteins)
    other, values = world.some(0.2), arrays.profiles(random, world.groups, CONDITIONS)
    tables = {
        "screen_a": world.screen(0.12),
        "screen_b": world.screen(0.15),
        "pull_down_a": world.purifications(),
        "pull_down_b": world.purifications(),
        "reference": table(world.some(0.2)),
        **dict(zip(["score_a", "score_b", "score_c"], world.scored())),
        "expression": pl.DataFrame(
            {"gene": named(everyone), **{f"condition{at}": column for at, column in enumerate(values.T.round(2))}}
        ).fill_nan(None),
        "rates": pl.DataFrame({"gene": named(everyone), "dN/dS": random.gamma(2, 0.05, proteins).round(4)}),
        "fly": pl.DataFrame({"a": named(other[:, 0], "FBgn"), "b": named(other[:, 1], "FBgn")}),
        "fly_homologs": pl.DataFrame({"query": named(everyone[::2]), "subject": named(everyone[::2], "FBgn")}),
    }
    for name, rows in tables.items():
        rows.write_csv(folder / f"{name}.tsv", separator="\t")
    terms = 2 * proteins
    ontology.write_obo(folder / "go.obo", random, terms)
    ontology.write_gaf(folder / "annotations.gaf", random, world.groups, terms, 10 * proteins)
    if shape == "plain":
        write_other_formats(folder, world, tables["score_a"])


def write_other_formats(folder: Path, world: World, scored: pl.DataFrame) -> None:
    downloads.write_string(folder / "string.txt", world.random, world.pairs)
    downloads.write_mitab(folder / "intact.txt", world.random, world.some(0.2))
    scored.write_csv(folder / "quoted.csv", quote_style="always")
    scored.head(len(scored) // 2).write_excel(folder / "workbook.xlsx")
    scored.select("a", pl.lit("pp"), "b").write_csv(folder / "network.sif", separator="\t", include_header=False)
    members = pl.DataFrame({"complex": named(world.groups, "complex"), "protein": named(np.arange(world.proteins))})
    members.filter(pl.len().over("complex") > 1).write_csv(folder / "complexes.tsv", separator="\t")


def crowded(folder: Path, random: np.random.Generator, scale: float) -> None:
    """Small files that give the page much to show: nearly the most datasets, very wide tables, and many bait labels."""
    proteins, pairs = (scaled(full, scale) for full in SIZES["yeast"])
    world = World(random, proteins, pairs, "plain")
    scored, values = world.some(0.05), arrays.profiles(random, world.groups, arrays.CONDITIONS)
    conditions = {f"condition{at}": column for at, column in enumerate(values.T.round(2))}
    tables = {
        **{f"screen_{number}": world.screen(0.06) for number in range(60)},
        "reference": table(world.some(0.2)),
        "scores": table(scored, ("a", "b"), **{f"score{at}": random.random(len(scored)).round(2) for at in range(100)}),
        "expression": pl.DataFrame({"gene": named(np.arange(proteins)), **conditions}).fill_nan(None),
        "papers": table(world.pairs, pubmed=9_000_000 + np.arange(len(world.pairs)) % 60),
        "saint": pl.DataFrame({"Bait": named(scored[:, 0], "sample"), "Prey": named(scored[:, 1]), "AvgP": 0.9}),
    }
    for name, rows in tables.items():
        rows.write_csv(folder / f"{name}.tsv", separator="\t")
    downloads.write_mitab(folder / "intact.txt", random, world.some(0.2))
