"""From the click on the toolbar button to the summary on screen."""

import shutil
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.browsing import chromium, opened
from tests.benchmarks.timing import row
from tests.browser.harness import EXTENSION

_ARTICLES = 40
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
    with tempfile.TemporaryDirectory() as folder:
        extension = shutil.copytree(EXTENSION, Path(folder, "extension"))
        (extension / "ui/empty.html").write_text(_EMPTY)
        with chromium(extension) as browser:
            _times(browser, inputs.usual)
            empty, awake, asleep = zip(
                *filter(None, (_times(browser, p) for p in inputs.spread(_ARTICLES))), strict=True
            )
            captures = _captures_for_changes(browser, inputs.usual)
    floor = median(empty)
    row("an empty popup's first paint, median", floor, "ms")
    row(f"summary on screen, median of {len(awake)} articles", median(awake) / floor, "x", at_most=1.5)
    row("summary on screen, 95th percentile", quantiles(awake, n=20)[-1] / floor, "x", at_most=3)
    row("median where the browser had stopped the worker", median(asleep) / floor, "x")
    row("captures or extractions for a new length, style and focus", captures, at_most=0)


def _times(browser, page):
    """Milliseconds to the empty popup, to the summary, and to it from a stopped worker. None without a summary."""
    with opened(browser, page) as tab:
        set_popup = "(tabId, popup) => chrome.action.setPopup({tabId, popup})"
        browser.extension.run(set_popup, tab.id, "ui/empty.html")
        empty = _after_click(browser, "empty")
        browser.extension.run(set_popup, tab.id, "ui/popup.html")
        awake = _after_click(browser, "popup", "summary")
    with opened(browser, page):
        browser.stop_worker()
        asleep = _after_click(browser, "popup", "summary")
    return awake and asleep and (empty, awake, asleep)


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
