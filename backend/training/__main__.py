"""Rebuilds the shipped weights: `python -m training DATA [STEP...]`, from the folder backend."""

import argparse
from importlib import import_module
from pathlib import Path

STEPS = ("reader", "specificity", "overlap", "points", "outlines", "keyphrases", "questions", "digests")
"""Modules with a function `train(data)`. Each sees the pages as the models before it read them."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="make model", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds pages/ and single/")
    parser.add_argument("steps", nargs="*", help=f"any of {', '.join(STEPS)}; default: all")
    options = parser.parse_args()
    if unknown := set(options.steps) - set(STEPS):
        parser.error(f"There is no step {', '.join(sorted(unknown))}.")
    if not all((options.data / name).is_dir() for name in ("pages", "single")):
        parser.error(f"{options.data} must hold the folders pages and single. See docs/training.md.")
    for step in STEPS:
        if step in (options.steps or STEPS):
            print(f"Training: {step}", flush=True)
            import_module(f"training.{step}").train(options.data)


if __name__ == "__main__":
    main()
