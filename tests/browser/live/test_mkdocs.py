"""A documentation site, built by MkDocs Material and served with its scripts and styles."""

import json
import subprocess
import sys

import pytest

from tests.browser.page.painted import IN_VIEW, PAINTED, wait_for_current
from tests.browser.ui.pages import BEES, TIDES_TEXT

SITE = "http://docs.test/"
SETTINGS = {
    "site_name": "Harbour manual",
    "site_url": SITE,
    "theme": {"name": "material", "font": False, "features": ["navigation.instant"]},
    "markdown_extensions": ["admonition", "pymdownx.details", {"toc": {"permalink": True}}],
}
WARNING = "Never cross the sands while the water is rising."
FOLDED = "The harbour office sells printed tables in January."
TIDES = f"""# Tides

{TIDES_TEXT}

## Safety

!!! warning
    {WARNING}

??? note "Where to get tables"
    {FOLDED}
"""


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    (folder / "docs").mkdir()
    (folder / "docs/index.md").write_text("# Bees\n\n" + "\n\n".join([*BEES[""], "[Tides](tides.md)"]))
    (folder / "docs/tides.md").write_text(TIDES)
    (folder / "mkdocs.yml").write_text(json.dumps(SETTINGS))
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=folder, check=True, capture_output=True)
    return folder / "site"


def test_the_page_that_a_script_navigated_to_is_read_with_its_admonitions(browser, sites, built):
    browser.set_preferences(length={"percent": 100})
    tab = browser.open(sites.add_folder(SITE, built))
    assert " ".join(browser.press_button().texts("a.sentence")).startswith(" ".join(BEES[""]))
    browser.close_popup()
    tab.run("window.sameDocument = true")
    tab.click("article p a")
    tab.wait("document.querySelector('article h1').textContent.startsWith('Tides') && window.sameDocument")

    popup = browser.press_button()
    sentences = popup.texts("a.sentence")
    assert " ".join(sentences).startswith(" ".join(TIDES_TEXT.split()))
    assert {WARNING, FOLDED} <= set(sentences)
    link = popup.attributes("a.sentence", "href")[sentences.index(WARNING)]
    popup.click("#highlight")
    assert WARNING in tab.wait(PAINTED, "skimlight")
    popup.click("a.sentence", sentences.index(FOLDED))
    wait_for_current(tab, FOLDED)
    tab.wait(IN_VIEW)
    browser.close_popup()
    tab.press("Escape")
    tab.wait("!document.querySelector('article details').open")
    browser.open(link).wait("document.querySelector('.warning').getBoundingClientRect().bottom < innerHeight")
