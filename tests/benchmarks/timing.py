"""Timing, and the rows that the benchmarks print."""

import time
from statistics import median


def seconds(work, *arguments, repeats=1, **options):
    def once():
        start = time.perf_counter()
        work(*arguments, **options)
        return time.perf_counter() - start

    return median(once() for _ in range(repeats))


def in_turn(*works, rounds):
    """The median seconds of each. They take turns, so that a change in the machine's speed falls on all alike."""
    times = [[seconds(work) for work in works] for _ in range(rounds + 1)]
    return [median(own) for own in zip(*times[1:], strict=True)]


def row(name, value, unit="", *, at_least=None, at_most=None):
    missed = (at_least is not None and value < at_least) or (at_most is not None and value > at_most)
    target = f"at least {at_least}" if at_least is not None else f"at most {at_most}" if at_most is not None else ""
    print(f"  {name:62}{value:10.2f} {unit:4}{target:14}{'MISSED' * missed}".rstrip(), flush=True)


def post(backend, route, **body):
    status, reply = backend.post(route, **body)
    if status not in (200, 422):
        raise RuntimeError(f"/v1/{route} answered {status}: {reply}")
    return reply
