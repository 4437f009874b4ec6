from pathlib import Path

from skimlight.folders import config_file
from tests.backend_process import run_command, running_backend
from tests.fake_model import completion, fake_model
from tests.launcher.browser_side import browser


def faults(port, advice="skimlight install"):
    ran = run_command("doctor", "--port", port)
    found = [line for line in ran.stdout.splitlines() if line.startswith("FIX")]
    assert ran.returncode == bool(found)
    assert all(advice in line for line in found)
    return [line.split()[1] for line in found]


def test_doctor_finds_the_broken_link(port):
    assert faults(port) == ["Chromium", "Firefox", "Launcher"]
    run_command("install")
    assert faults(port) == []
    browser("Firefox").manifest.write_text("{")
    assert faults(port) == ["Firefox"]


def test_doctor_finds_a_model_that_the_backend_does_not_know_of(port):
    run_command("install")
    with fake_model() as model:
        model.answer(completion("Hello"))
        with running_backend(port=port):
            config_file().write_text(f'model = "small"\nmodel_url = "{model.url}"')
            assert faults(port, "skimlight stop") == ["Backend"]
        with running_backend(port=port):
            assert faults(port) == []


def test_doctor_checks_every_file_of_the_extensions_copy(home, package, port):
    for damage in (Path.unlink, lambda file: file.write_text("changed")):
        run_command("install")
        assert faults(port) == []
        damage(home / "skimlight/extension/background/main.js")
        assert faults(port) == ["Extension"]
