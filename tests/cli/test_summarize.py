import functools
import json
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.backend_process import free_port, run_command
from tests.fake_model import completion, fake_model
from tests.samples import HTML, TEXT, TITLE


@pytest.fixture
def page(tmp_path):
    file = tmp_path / "Tides.HTML"
    file.write_text(HTML)
    return file


def test_prints_the_title_and_a_sentence_a_line(page):
    title, gap, *sentences = run_command("summarize", page, "--sentences", 2).stdout.splitlines()
    assert (title, gap, len(sentences)) == (TITLE, "", 2)
    assert all(sentence in TEXT for sentence in sentences)


def test_json_is_what_the_route_returns(page, backend):
    printed = run_command("summarize", page, "--json", "--query", "gauge", "--method", "lexrank").stdout
    document = {"html": HTML, "url": page.resolve().as_uri()}
    assert json.loads(printed) == backend.post("summary", document=document, query="gauge", method="lexrank")[1]


def test_standard_input_in_any_script_and_locale():
    ran = run_command("summarize", "-", stdin="潮水每天涨两次。", env={"PYTHONIOENCODING": "cp1252"})
    assert ran.stdout == "潮水每天涨两次。\n"


def test_fetches_an_address(page):
    handler = functools.partial(SimpleHTTPRequestHandler, directory=page.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{site.server_port}/{page.name}"
        found, missing = (
            run_command("summarize", address, "--json", env={"no_proxy": "*"}) for address in (url, f"{url}x")
        )
        site.shutdown()
    assert json.loads(found.stdout)["sentences"][0]["link"].startswith(f"{url}#:~:text=")
    assert "answered 404" in missing.stderr


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_page_cannot_drive_the_terminal(flags):
    ran = run_command("summarize", "-", *flags, stdin=f"The tide \x1b]0;owned\x07 \x9b2J \u202eturns. {TEXT}")
    assert ran.stdout
    assert not set(ran.stdout) & set("\x1b\x07\x9b\u202e")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.html"], "No such file"),
        (["-"], "is empty"),
        (["-", "--words", 5, "--length", "long"], "only one"),
        (["-", "--method", "magic"], "lexrank"),
    ],
)
def test_a_mistake_gets_a_message(arguments, cause):
    ran = run_command("summarize", *arguments, stdin="")
    assert (bool(ran.returncode), ran.stdout, "Traceback" in ran.stderr) == (True, "", False)
    assert cause in ran.stderr


@pytest.mark.parametrize("flags", [["--percent", "nan"], ["--percent", "inf"], ["--json", "--markdown"]])
def test_a_wrong_flag_exits_with_2(flags):
    ran = run_command("summarize", "-", *flags, stdin=TEXT)
    assert (ran.returncode, flags[0] in ran.stderr) == (2, True)


def test_a_summary_loads_nothing_of_the_server_or_the_launcher(page):
    imported = run_command("summarize", page, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "numpy" in imported
    assert [name for name in ("flask", "skimlight.launcher", "sklearn", "scipy") if f" {name}" in imported] == []


def test_the_extract_comes_first_and_stays_if_the_model_fails(page):
    extract = run_command("summarize", page).stdout
    with fake_model() as model:
        model.answer(completion("A gauge at Norrvik measures the sea level."))
        rewritten = run_command("summarize", page, "--rewrite", "--model-url", model.url, "--model", "small").stdout
        flags = ["--rewrite", "--markdown", "--model-url", model.url, "--model", "small"]
        in_markdown = run_command("summarize", page, *flags).stdout
    assert rewritten.startswith(f"{extract}\nMachine-written")
    assert "A gauge at Norrvik measures the sea level.\n  > The gauge at Norrvik" in rewritten
    assert "\n\n> The gauge at Norrvik" in in_markdown
    failed = run_command(
        "summarize", page, "--rewrite", "--model-url", f"http://127.0.0.1:{free_port()}", "--model", "a"
    )
    assert (failed.returncode, failed.stdout) == (1, extract)
