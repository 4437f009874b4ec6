"""The process that reads PDFs: it is kept, replaced when it fails, and never outlives its parent."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress

import psutil
import pytest

from skimlight.cancellation import CancelledError, caller_has_gone
from skimlight.errors import TooLargeError
from skimlight.read.pdf import read_pdf
from tests.read.files.make_pdf import column, pdf
from tests.samples import PARAGRAPHS

FIRST = PARAGRAPHS[0]


def read_back(text):
    return read_pdf(pdf(column(text))).blocks[0].text


def workers(parent=None):
    children = (child for child in psutil.Process(parent).children() if child.status() != psutil.STATUS_ZOMBIE)
    return [child for child in children if "skimlight.read.pdf.worker" in child.cmdline()]


def test_a_worker_reads_one_file_after_another():
    read_back(FIRST)
    (worker,) = workers()
    assert [read_back(text) for text in PARAGRAPHS] == PARAGRAPHS
    assert workers() == [worker]


def test_many_threads_each_get_their_own_text():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(read_back, PARAGRAPHS * 2)) == PARAGRAPHS * 2


@pytest.fixture
def hung():
    read_back(FIRST)
    (only,) = workers()
    only.suspend()
    return only


def test_a_worker_that_hangs_is_ended_and_replaced(hung, monkeypatch):
    monkeypatch.setattr("skimlight.read.pdf.SECONDS", 0.05)
    with pytest.raises(TooLargeError, match="too much time"):
        read_back(FIRST)
    monkeypatch.undo()
    assert not hung.is_running()
    assert read_back(FIRST) == FIRST


def test_a_stuck_file_holds_up_no_other_and_its_crash_is_an_error(hung):
    with ThreadPoolExecutor() as pool:
        readings = [pool.submit(read_back, FIRST) for _ in range(2)]
        assert next(as_completed(readings)).result() == FIRST
        hung.kill()
        assert {type(reading.exception()) for reading in readings} == {type(None), TooLargeError}


def test_reading_stops_when_the_caller_has_gone(hung):
    token = caller_has_gone.set(lambda: True)
    with pytest.raises(CancelledError):
        read_back(FIRST)
    caller_has_gone.reset(token)
    assert not hung.is_running()


def test_a_worker_ends_when_its_parent_is_killed(tmp_path):
    path = tmp_path / "tides.pdf"
    path.write_bytes(pdf(column(FIRST)))
    script = f"""import sys; sys.path[:] = {sys.path!r}
from skimlight.read.pdf import read_pdf
read_pdf(open(sys.argv[1], 'rb').read()); print(flush=True); input()"""
    with subprocess.Popen(
        [sys.executable, "-c", script, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as parent:
        parent.stdout.readline()
        (orphan,) = workers(parent.pid)
        parent.kill()
    with suppress(psutil.NoSuchProcess):
        for _ in range(600):
            if orphan.status() == psutil.STATUS_ZOMBIE:  # where no init process collects it
                return
            time.sleep(0.05)
        pytest.fail("The worker is still running")
