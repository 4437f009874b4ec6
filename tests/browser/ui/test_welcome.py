from pathlib import Path

import pytest

from tests.backend_process import running_backend
from tests.browser.ui import pages
from tests.browser.ui.reading import SENTENCES, copied, eventually, says, sentences, shown
from tests.read.files.make_pdf import PICTURE, column, pdf
from tests.read.files.make_word import paragraph, word

PARAGRAPHS = pages.TIDES_TEXT.split("\n\n")
_PASTE = "value => Object.assign(document.getElementById('text'), {value}).dispatchEvent(new Event('input'))"
_SELECTED = (
    "(({value, selectionStart, selectionEnd}) => value.slice(selectionStart, selectionEnd))(document.activeElement)"
)
_DROP = """(name, type, bytes, ...others) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name, {type}));
  for (const [name, text] of others) dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


@pytest.fixture
def welcome(browser, backend):
    welcome = browser.open(f"{backend.url}/")
    welcome.texts("h1")
    return welcome


def test_the_steps_for_this_browser_name_the_extensions_folder(browser, backend, welcome):
    address, folder = welcome.texts("details[open] code")
    assert address.startswith("chrome:" if browser.name == "chromium" else "about:")
    assert (Path(folder) / "manifest.json").is_file()
    assert str(backend.port) in welcome.text(".notice")


def test_pasted_text_is_summarized_at_once_with_the_popups_controls(welcome):
    welcome.run(_PASTE, pages.TIDES_TEXT)
    sentences(welcome, 3)
    welcome.click("#length-very-brief")
    last = sentences(welcome, 2)[1]
    welcome.click(SENTENCES, 1)
    eventually(lambda: welcome.run(_SELECTED), last)
    assert f"- {last}\n" in copied(welcome)
    welcome.type("#text", "")
    eventually(lambda: welcome.count(".sheet"), 0)


@pytest.mark.parametrize(
    ("name", "kind", "data"),
    [
        ("tides.html", "text/html", pages.article().encode()),
        ("tides.txt", "text/plain", pages.TIDES_TEXT.replace("\n", "\r\n").encode("utf-16")),
        ("TIDES.MD", "", f"# Tides\n\n**{pages.TIDES_TEXT}".replace(" can", "** can", 1).encode()),
        ("tides.docx", "", word(*map(paragraph, PARAGRAPHS))),
    ],
    ids=["html", "utf-16", "markdown", "word"],
)
def test_a_dropped_file_is_summarized(welcome, name, kind, data):
    welcome.run(_DROP, name, kind, list(data))
    assert all(sentence in pages.TIDES_TEXT for sentence in sentences(welcome, 3))


def test_a_dropped_pdf_cites_its_pages(welcome):
    welcome.run(_DROP, "tides.pdf", "application/pdf", list(pdf(column(*PARAGRAPHS[:2]), column(*PARAGRAPHS[2:]))))
    welcome.click("#length-long")
    eventually(lambda: shown(welcome, ".cite"), ["p. 1", "p. 2"])
    assert copied(welcome).endswith(" (p. 2)\n")


def test_a_file_that_cannot_be_read_says_why_and_the_page_still_works(welcome):
    welcome.run(_DROP, "photo.png", "image/png", list(b"\x89PNG\r\n\x1a\n" + bytes(200)))
    says(welcome, ".problem h2", "cannot read this kind of file")
    welcome.run(_DROP, "locked.pdf", "application/pdf", list(pdf(column(*PARAGRAPHS), encrypted=True)))
    says(welcome, ".problem h2", "This file is encrypted")
    welcome.click("#use-example")
    sentences(welcome, 3)
    assert not shown(welcome, ".problem")


def test_scanned_pages_are_named(welcome):
    scans = pdf(column(*PARAGRAPHS[:2]), [PICTURE], column(*PARAGRAPHS[2:]), [PICTURE], [PICTURE], [PICTURE])
    welcome.run(_DROP, "tides.pdf", "application/pdf", list(scans))
    assert welcome.text(".notice[data-code=scanned-pages]").endswith("were not read. Pages: 2, 4–6")


def test_each_of_several_dropped_files_can_be_read(welcome):
    welcome.run(_DROP, "tides.txt", "", list(pages.TIDES_TEXT.encode()), ["bees.txt", " ".join(pages.BEES[""])])
    assert welcome.texts("#files button") == ["tides.txt", "bees.txt"]
    welcome.click("#files button", 1)
    says(welcome, SENTENCES, "bees")


def test_an_empty_file_a_folder_and_an_address_are_each_named(welcome):
    welcome.run(_DROP, "empty.txt", "text/plain", [])
    says(welcome, ".problem", "It is empty")
    # No script can put a folder into a drop.
    welcome.run("() => { DataTransferItem.prototype.webkitGetAsEntry = () => ({isDirectory: true}); }")
    welcome.run(_DROP, "papers", "", [])
    says(welcome, ".problem", "That is a folder.")
    welcome.run(_PASTE, " https://article.test/how-tides-are-forecast\n")
    says(welcome, ".problem", "address, not its text")


def test_a_sentence_of_hard_wrapped_chinese_is_whole_and_is_found_in_the_box(welcome):
    text = "".join(pages.CHINESE[""])
    welcome.run(_PASTE, "\n".join(text[start : start + 30] for start in range(0, len(text), 30)))
    first = sentences(welcome, 3)[0]
    assert f"。{first}" in f"。{text}"
    assert first.endswith("。")
    welcome.click(SENTENCES)
    eventually(lambda: welcome.run(_SELECTED).replace("\n", ""), first)


def test_once_the_backend_has_gone_the_page_gives_the_command(browser):
    with running_backend() as backend:
        welcome = browser.open(f"{backend.url}/")
        welcome.texts("h1")
    welcome.click("#use-example")
    assert welcome.text("[data-code=not-running] code").endswith(f"skimlight serve --port {backend.port}")
