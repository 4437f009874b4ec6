from skimlight.folders import command_name
from skimlight.launcher.browsers import known_browsers
from tests.backend_process import Backend, free_port, launcher_processes, run_command
from tests.browser.harness import launched, until
from tests.samples import HTML, TEXT


def test_the_button_starts_the_backend_brings_it_back_or_says_why_not(browser_name, sites, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("SKIMLIGHT_HOME", str(tmp_path / "skimlight"))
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
                until(lambda: len(launcher_processes(tmp_path)) == 1, "the launcher's end")
                launcher_processes(tmp_path)[0].kill()
                until(lambda: not backend.answers(), "the backend's end")

            (tmp_path / "skimlight/config.toml").write_text("model = oops")
            browser.show(HTML, "http://article.test/third")
            shown = browser.press_button().texts(".problem")[0]
            assert "config.toml" in shown
            assert f"{command_name()} doctor" in shown
    finally:
        run_command("stop", "--port", backend.port)
