"""Timing, and the rows that the benchmarks print."""

import time
from statistics import median


def seconds(work, *arguments, repeats=1, **options):
    def once():
        start = time.perf_counter()
        work(*arguments, **options)
        return time.perf_counter() - start

    return median(once() for _ in range(repeats))


def row(name, value, unit="", *, at_least=None, at_most=None):
    missed = (at_least is not None and value < at_least) or (at_most is not None and value > at_most)
    target = f"at least {at_least}" if at_least is not None else f"at most {at_most}" if at_most is not None else ""
    print(f"  {name:58}{value:10.2f} {unit:4}{target:14}{'MISSED' * missed}".rstrip(), flush=True)


def post(backend, route, **body):
    status, reply = backend.post(route, **body)
    if status not in (200, 422):
        raise RuntimeError(f"/v1/{route} answered {status}: {reply}")
    return reply
