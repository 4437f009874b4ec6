"""From the click on the toolbar button to the summary on screen."""

import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.browsing import chromium, opened
from tests.benchmarks.timing import row
from tests.browser.harness import EXTENSION

_ARTICLES = 20
_EMPTY = '<!doctype html><body style="width: 480px; height: 400px">Empty'
# Looking at the popup slows it, so it is left alone for this long and asked afterwards.
_QUIET_SECONDS = 0.7
# The popup marks the moment at which it has set the summary, and the next paint shows it.
_PAINTED_AT = """(mark) => {
  const observer = new PerformanceObserver(() => {});
  for (const type of ["paint", "largest-contentful-paint"]) observer.observe({type, buffered: true});
  const after = mark ? performance.getEntriesByName(mark)[0]?.startTime : 0;
  const paint = observer.takeRecords().map((entry) => entry.startTime).filter((time) => time >= after);
  return paint.length && performance.timeOrigin + Math.min(...paint);
}"""
_COUNT_CAPTURES = """() => {
  const [execute, send] = [chrome.scripting.executeScript, fetch];
  const count = globalThis.count = {captures: 0, requests: 0};
  chrome.scripting.executeScript = (call) => (count.captures++, execute(call));
  globalThis.fetch = (url, init) => {
    if (init.body) count.requests++;
    if (init.body && !JSON.parse(init.body).document.blocks) count.captures++;
    return send(url, init);
  };
}"""


def popup(inputs):
    """Saved articles in Chromium, with a pinned button and a warm backend, against an empty popup's first paint."""
    _compare(inputs, "summary on screen", at_most=2.0)


def asleep(inputs):
    """The same where the browser has stopped the extension's worker, and what a change of options sends."""
    _compare(inputs, "summary on screen from a stopped worker", stops_worker=True)
    with chromium() as browser:
        captures = _captures_for_changes(browser, inputs.usual)
    row("captures or extractions for a new length, style and focus", captures, at_most=0)


def _compare(inputs, name, stops_worker=False, at_most=None):
    with tempfile.TemporaryDirectory() as folder:
        extension = shutil.copytree(EXTENSION, Path(folder, "extension"))
        (extension / "ui/empty.html").write_text(_EMPTY)
        with chromium(extension) as browser:
            times = [_times(browser, page, stops_worker) for page in [inputs.usual, *inputs.spread(_ARTICLES)]]
    empty, full = zip(*filter(None, times[1:]), strict=True)
    row("an empty popup's first paint, median", median(empty), "ms")
    row(f"{name}, median of {len(full)} articles", median(full) / median(empty), "x", at_most=at_most)
    row("the slowest of them", max(full) / median(empty), "x")


def _times(browser, page, stops_worker):
    """Milliseconds to the empty popup, and to the summary. None for a page without one."""
    with opened(browser, page) as tab:
        set_popup = "(tabId, popup) => chrome.action.setPopup({tabId, popup})"
        browser.extension.run(set_popup, tab.id, "ui/empty.html")
        empty = _after_click(browser, "empty")
        browser.extension.run(set_popup, tab.id, "ui/popup.html")
        if stops_worker:
            browser.stop_worker()
        full = _after_click(browser, "popup", "summary")
    return full and (empty, full)


def _after_click(browser, name, mark=None):
    target = browser.active_target()
    time.sleep(_QUIET_SECONDS / 2)
    clicked = 1000 * time.time()
    browser.devtools.send("Extensions.triggerAction", id=browser.id, targetId=target)
    time.sleep(_QUIET_SECONDS)
    view = browser.view(name)
    view.wait("document.querySelector('main')?.dataset.phase !== 'working'")
    painted = (not mark or view.count("a.sentence")) and view.wait(_PAINTED_AT, mark)
    browser.close_view(name)
    return painted and painted - clicked


def _captures_for_changes(browser, page):
    with opened(browser, page):
        view = browser.press_button()
        view.texts("a.sentence")
        worker = browser.background()
        worker.run(_COUNT_CAPTURES)
        for change in (
            lambda: view.click("label:has(#length-long)"),
            lambda: view.choose("#style", "informative"),
            lambda: view.type("#focus", "time"),
        ):
            before = worker.run("count.requests")
            change()
            worker.wait("before => count.requests > before", before)
        return worker.run("count.captures")
