"""Times the release page in Chromium, the command and each peer on inputs made from a seed, and checks that they agree."""

import argparse
import os
import platform
import sys
from pathlib import Path

from bench import feel, rows, scaling
from bench.inputs.study import SHAPES, SIZES
from bench.setup import ROOT, SIDES, Setup


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parts = [*rows.ROWS, "feel", "scaling"]
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)} (default: all but scaling)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--scale", type=float, default=1.0, help="the share of the full inputs, as 0.05 for a quick run"
    )
    parser.add_argument("--repeats", type=int, default=3, help="runs of each side, of which the median counts")
    parser.add_argument("--side", action="append", choices=SIDES, help="time only this side; repeat it for several")
    parser.add_argument("--limit", type=float, default=600, help="the seconds after which a run counts as failed")
    parser.add_argument("--no-build", action="store_true", help="use the page, command and kernels as last built")
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="the page to time")
    parser.add_argument("--command", type=Path, default=ROOT / "target/release/ppi-audit", help="the command to time")
    group = parser.add_argument_group("scaling", "Each option may be repeated; without it, all are run.")
    group.add_argument("--size", action="append", choices=SIZES)
    group.add_argument("--shape", action="append", choices=SHAPES)
    group.add_argument("--step", action="append", metavar="TEXT", help="only the steps whose name holds this")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {', '.join(unknown)}")
    options.parts = options.parts or parts[:-1]
    return options


def main() -> bool:
    options = parse()
    setup = Setup(
        seed=options.seed,
        scale=options.scale,
        repeats=options.repeats,
        sides=options.side or SIDES,
        limit=options.limit,
        dist=options.dist.resolve(),
        command=options.command.resolve(),
    )
    chosen = [name for name in rows.ROWS if name in options.parts]
    if not options.no_build:
        setup.build(with_kernels=any(name in rows.KERNELS for name in chosen))
    print(f"{platform.platform()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start")
    print(f"Seed {setup.seed}, scale {setup.scale:g}, median of {setup.repeats}")
    is_sound = rows.report(setup, chosen)
    if "feel" in options.parts:
        feel.report(setup)
    if "scaling" in options.parts:
        is_sound &= scaling.report(setup, options.size or [*SIZES], options.shape or SHAPES, options.step or [""])
    return is_sound


if __name__ == "__main__":
    sys.exit(0 if main() else "A run failed, or two answers differ.")
