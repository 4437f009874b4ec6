import json
import re
import shutil

import pytest

from tests.browser.harness import EXTENSION, launched
from tests.browser.ui import pages
from tests.browser.ui.reading import summarized

LOCALES = ["en", "fa", "id", "sv", "zh_CN", "zh_TW"]


def _messages(locale):
    entries = json.loads((EXTENSION / "_locales" / locale / "messages.json").read_text(encoding="utf-8"))
    return {key: entry["message"] for key, entry in entries.items()}


def _placeholders(locale):
    return {key: sorted(re.findall(r"\$.?", message)) for key, message in _messages(locale).items() if message}


def test_these_are_all_the_locales():
    assert sorted(folder.name for folder in (EXTENSION / "_locales").iterdir()) == LOCALES


@pytest.mark.parametrize("locale", LOCALES[1:])
def test_each_locale_has_the_same_keys_and_placeholders(locale):
    assert _placeholders(locale) == _placeholders("en")


def test_each_problem_has_a_next_step():
    problems, steps = (
        {key.removeprefix(p) for key in _messages("en") if key.startswith(p)} for p in ("problem_", "next_")
    )
    assert problems - {"unexpected"} == steps


def test_every_string_is_used():
    source = "".join(
        path.read_text(encoding="utf-8") for path in [*EXTENSION.rglob("*.js"), EXTENSION / "manifest.json"]
    )
    # Keys with an underscore are put together from a code.
    assert [key for key in _messages("en") if "_" not in key and not re.search(f'["_]{key}["_]', source)] == []


def test_in_persian_the_interface_is_mirrored_around_english_text(browser_name, sites, backend, tmp_path):
    # The browsers speak Persian only with a language pack, so this copy has no other locale to fall back on.
    copy = shutil.copytree(EXTENSION, tmp_path / "extension", ignore=shutil.ignore_patterns("en"))
    (copy / "_locales/fa").rename(copy / "_locales/en")
    with launched(browser_name, sites, tmp_path, extension=copy) as browser:
        browser.use_port(backend.port)
        browser.show(pages.article())
        popup = summarized(browser)
        assert popup.run("[document.documentElement.lang, document.dir]") == ["fa", "rtl"]
        assert "۱" in popup.text("header .meta")
        assert popup.attributes(".sentences", "dir") == ["ltr"]
        assert popup.run("document.getElementById('options').getBoundingClientRect().x < innerWidth / 2")
