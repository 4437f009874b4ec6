"""Runs the benchmarks. Each figure that has a target is a ratio within one run, or a size."""

import argparse
import os
import tempfile
from pathlib import Path

from skimlight.answer.model import store
from tests.benchmarks import extraction, highlight, interfaces, peers, popup, scale, work
from tests.benchmarks.inputs import Inputs

TARGETS = (peers.stock, peers.cold, peers.pdf, popup.popup, work.results, scale.fifth, scale.memory, work.question)
OTHERS = (
    interfaces.interfaces,
    popup.asleep,
    scale.growth,
    scale.clients,
    highlight.highlight,
    extraction.extraction,
)
BENCHMARKS = {benchmark.__name__: benchmark for benchmark in (*TARGETS, *OTHERS)}

parser = argparse.ArgumentParser(prog="make bench DATA=FOLDER ARGS=NAME", description=__doc__)
parser.add_argument("data", type=Path, help="a folder with pages/, serps/ and documents/")
parser.add_argument("names", nargs="*", help=f"any of {', '.join(BENCHMARKS)}; by default the first {len(TARGETS)}")
arguments = parser.parse_args()
if unknown := set(arguments.names) - set(BENCHMARKS):
    parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")

inputs = Inputs(arguments.data, answer_model=store.folder() if store.is_installed() else None)
with tempfile.TemporaryDirectory() as home:
    os.environ["SKIMLIGHT_HOME"] = home
    for benchmark in [BENCHMARKS[name] for name in arguments.names] or TARGETS:
        print(f"{benchmark.__name__}: {benchmark.__doc__}")
        benchmark(inputs)
