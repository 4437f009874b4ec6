"""Whether a summary's sentences are found again in the live page."""

import unicodedata

from tests.benchmarks.browsing import chromium, opened
from tests.benchmarks.timing import row

_OPEN = "async tabId => (await chrome.runtime.sendMessage({type: 'open', tabId})).value"
_PAINTED = """[window, ...Array.from(window)].flatMap((view) => {
  try { return [...view.CSS.highlights.get("skimlight")]; } catch { return []; }
}).join("")"""


def highlight(inputs):
    """The sentences of each saved page's long summary, highlighted in Chromium."""
    summarized = total = found = exact = 0
    with chromium() as browser:
        browser.grant_sites()
        browser.set_preferences(length="long")
        for page in inputs.pages:
            with opened(browser, page) as tab:
                sentences = browser.extension.run(_OPEN, tab.id).get("summary", {}).get("sentences")
                if not sentences:
                    continue
                marked = browser.call("background/page/client.js", "highlight", tab.id, sentences)
                painted = _letters(tab.run(_PAINTED))
            summarized += 1
            for sentence, is_marked in zip(sentences, marked, strict=True):
                total += 1
                found += is_marked
                exact += is_marked and _letters(sentence["text"]) in painted
                if not is_marked:
                    print(f"  not found in {page.file.stem}: {sentence['text'][:80]}", flush=True)
    row(f"pages with a summary, of {len(inputs.pages)}", summarized)
    row(f"found and highlighted, of {total} sentences", 100 * found / total, "%", at_least=99)
    row("with no other letters, such as a footnote mark, inside", 100 * exact / total, "%")


def _letters(text):
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).upper()))
