import psutil

from skimlight.launcher.browsers import known_browsers
from tests.backend_process import Backend, free_port, run_command
from tests.browser.harness import launched, until
from tests.samples import HTML, TEXT


def test_the_button_starts_the_backend_and_brings_it_back(browser_name, sites, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    settings = next(known for known in known_browsers() if known.name.lower() == browser_name).settings_folders[0]
    settings.mkdir(parents=True)
    run_command("install")
    backend = Backend(free_port())
    try:
        with launched(
            browser_name, sites, tmp_path, profile=settings if browser_name == "chromium" else None
        ) as browser:
            browser.use_port(backend.port)
            for url in ("http://article.test/first", "http://article.test/second"):
                assert not backend.answers()
                browser.show(HTML, url)
                sentences = browser.press_button().texts("a.sentence")
                assert len(sentences) == 3
                assert all(sentence in TEXT for sentence in sentences)
                _started_process(backend.port, tmp_path).kill()
                until(lambda: not backend.answers(), "the backend's end")
    finally:
        run_command("stop", "--port", backend.port)


def _started_process(port, home):
    """The one backend that this test's browser started."""
    processes = psutil.process_iter(["cmdline"])
    serving = [p for p in processes if {"skimlight", "serve", str(port)} <= set(p.info["cmdline"] or ())]
    (process,) = (p for p in serving if p.environ().get("HOME") == str(home))
    return process
