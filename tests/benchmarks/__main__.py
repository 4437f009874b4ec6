"""Runs the benchmarks. Each figure that has a target is a ratio within one run, or a size."""

import argparse
import os
import tempfile
from pathlib import Path

from tests.benchmarks import extraction, highlight, interfaces, peers, popup, scale
from tests.benchmarks.inputs import Inputs

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        peers.stock,
        peers.cold,
        interfaces.interfaces,
        scale.digest,
        scale.memory,
        scale.clients,
        scale.growth,
        popup.popup,
        highlight.highlight,
        extraction.extraction,
    )
}

parser = argparse.ArgumentParser(prog="make bench DATA=FOLDER ARGS=NAME", description=__doc__)
parser.add_argument("data", type=Path, help="a folder with pages/, serps/ and documents/")
parser.add_argument("names", nargs="*", help=f"any of: {', '.join(BENCHMARKS)}")
arguments = parser.parse_args()
if unknown := set(arguments.names) - set(BENCHMARKS):
    parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")

with tempfile.TemporaryDirectory() as home:
    os.environ["SKIMLIGHT_HOME"] = home
    inputs = Inputs(arguments.data)
    for name in arguments.names or BENCHMARKS:
        print(f"{name}: {BENCHMARKS[name].__doc__}")
        BENCHMARKS[name](inputs)
