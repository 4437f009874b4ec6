"""What the server relies on in waitress beyond its documented interface."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import pytest

from skimlight.cancellation import CancelledError, stop_if_cancelled
from skimlight.jobs.single import SummaryJob
from skimlight.limits import REQUEST_BYTES
from skimlight.server import app
from skimlight.server.http import serving
from skimlight.server.lifetime import Lifetime
from tests.backend_process import PATIENCE_SECONDS, Backend, free_port

BODY = json.dumps({"document": {"text": "The tide turns."}})


@pytest.mark.parametrize(
    ("size", "headers", "expected"),
    [
        (REQUEST_BYTES + 1, {}, (413, "request-too-large")),
        (0, {"Content-Length": str(10**12)}, (413, "request-too-large")),
        (0, {"Content-Length": "many"}, (400, "invalid-request")),
    ],
)
def test_its_own_refusals_are_problem_documents(backend, size, headers, expected):
    status, problem = backend.request("POST", "/v1/summary", bytes(size), headers)
    assert (status, problem["code"]) == expected


@pytest.fixture
def lifetime():
    return Lifetime()


@pytest.fixture
def local(lifetime, monkeypatch):
    """A server in this process, so that a test can stand in for a job."""
    monkeypatch.setattr("skimlight.server.http._tune_memory", lambda: None)
    port = free_port()
    listener = socket.create_server(("127.0.0.1", port))
    with listener, serving(app.create_app(None, lifetime, app.Setup("", "")), listener, lifetime):
        yield Backend(port)
        lifetime.release_port()


def test_stopping_frees_the_port_before_it_answers(local, lifetime):
    assert local.post("stop", token=lifetime.token) == (200, {})
    socket.create_server(("127.0.0.1", local.port)).close()


def test_a_job_ends_when_its_client_has_gone(local, monkeypatch):
    started, ended = threading.Event(), threading.Event()

    def endless(_job):
        started.set()
        try:
            while not ended.wait(0.01):
                stop_if_cancelled()
        except CancelledError:
            ended.set()
            raise

    monkeypatch.setattr(SummaryJob, "run", endless)
    with closing(HTTPConnection("127.0.0.1", local.port)) as client:
        client.request("POST", "/v1/summary", BODY, {"Content-Type": "application/json"})
        assert started.wait(PATIENCE_SECONDS)
    assert ended.wait(PATIENCE_SECONDS)


@pytest.mark.parametrize(("wait", "at_once"), [(PATIENCE_SECONDS, 2), (0, 4)])
def test_two_jobs_run_at_once_unless_they_take_long(local, monkeypatch, wait, at_once):
    together, running, counts = threading.Barrier(at_once, timeout=PATIENCE_SECONDS), [], []

    def job(_job):
        running.append(1)
        counts.append(len(running))
        together.wait()
        running.pop()

    monkeypatch.setattr(SummaryJob, "run", job)
    monkeypatch.setattr(app, "_SLOT_WAIT_SECONDS", wait)
    with ThreadPoolExecutor(8) as clients:
        assert set(clients.map(lambda _: local.request("POST", "/v1/summary", BODY)[0], range(8))) == {200}
    assert max(counts) == 2 if wait else max(counts) >= 4
