"""Several sources, folders and lists. The commands run in this process, which is quicker."""

import json

import pytest
from click.testing import CliRunner

from skimlight.cli.digest import digest
from skimlight.cli.summarize import summarize, text
from skimlight.errors import SkimlightError
from tests.read.files.make_pdf import column, pdf
from tests.samples import HTML, PARAGRAPHS, TEXT, TITLE

FERRY = "The ferry stops running in winter. Fuel has grown too dear for the island."


def run(command, *arguments, stdin=None):
    return CliRunner().invoke(command, [*map(str, arguments)], stdin, catch_exceptions=False)


@pytest.fixture
def folder(tmp_path):
    files = {"a.HTML": HTML, "more/b.txt": FERRY, ".git/c.txt": TEXT, "~$d.docx": "", "e.png": ""}
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content)
    return tmp_path


def test_text_prints_the_main_text(folder):
    printed = run(text, folder / "a.HTML").stdout
    assert all(paragraph in printed for paragraph in PARAGRAPHS)
    assert "Home" not in printed
    assert json.loads(run(text, folder / "a.HTML", "--json").stdout)["text"] == printed.rstrip("\n")


def test_a_folder_gives_each_readable_file_with_progress(folder):
    ran = run(summarize, folder)
    assert ran.stderr.splitlines() == [f"[1/2] {folder / 'a.HTML'}", f"[2/2] {folder / 'more/b.txt'}"]
    assert ran.stdout.startswith(f"{TITLE} · {folder / 'a.HTML'}\n")
    assert (ran.exit_code, "The ferry stops" in ran.stdout) == (0, True)


def test_a_folder_without_documents_says_so(tmp_path):
    ran = run(summarize, tmp_path)
    assert (ran.exit_code, ".pdf" in ran.stderr) == (1, True)


def test_json_has_a_line_for_each_source_and_one_that_fails_does_not_stop_the_rest(folder):
    ran = run(summarize, folder / "gone.txt", folder / "a.HTML", "--json")
    failure, summary = map(json.loads, ran.stdout.splitlines())
    assert (ran.exit_code, failure["error"]["code"], summary["title"]) == (1, "source-unavailable", TITLE)


def test_a_pdfs_sentences_give_their_pages():
    ran = run(summarize, "-", "--sentences", 50, stdin=pdf(column(PARAGRAPHS[0]), column(PARAGRAPHS[1])))
    assert {line[-6:] for line in ran.stdout.splitlines()} == {"(p. 1)", "(p. 2)"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_digest_reads_the_sources_that_are_piped_to_it(folder, encoding):
    listed = f"# to read\r\n{(folder / 'a.HTML').as_uri()}\r\n\r\n{folder / 'more/b.txt'}\r\nmistyped\r\n"
    documents = json.loads(run(digest, "-", "--json", stdin=listed.encode(encoding)).stdout)["documents"]
    assert (documents[0]["title"], ["error" in document for document in documents]) == (TITLE, [False, False, True])


def test_prose_that_is_piped_to_a_digest_is_one_document(folder):
    assert len(json.loads(run(digest, "-", folder, "--json", stdin=TEXT).stdout)["documents"]) == 3


def test_summarize_opens_nothing_that_its_input_names(folder):
    with pytest.raises(SkimlightError, match="is a list"):
        run(summarize, "-", stdin=(folder / "a.HTML").as_uri())


@pytest.mark.parametrize(("flags", "heading"), [([], "Overview\n"), (["--markdown"], "## Overview\n")])
def test_a_digest_starts_with_its_overview(folder, flags, heading):
    printed = run(digest, folder, "--method", "lead", *flags).stdout
    assert (printed.startswith(heading), TITLE in printed) == (True, True)


def test_text_says_why_there_is_none():
    with pytest.raises(SkimlightError, match="The file is empty"):
        run(text, "-", stdin="")
