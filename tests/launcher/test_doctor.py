import socket
import threading
from contextlib import suppress
from pathlib import Path

import pytest

from skimlight.folders import config_file, data_folder
from tests.backend_process import run_command, running_backend
from tests.fake_model import completion, fake_model
from tests.launcher.browser_side import browser, launch


def faults(port=None, advice=" install`"):
    ran = run_command("doctor", *(["--port", port] if port else []))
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
    (data_folder() / "answer-model").mkdir()
    assert faults(port) == ["Firefox", "Answers"]


def test_doctor_finds_a_model_that_the_backend_does_not_know_of(port):
    run_command("install")
    with fake_model() as model:
        model.answer(completion("", "length"))  # a model that spends its one token on thinking
        with running_backend(port=port):
            config_file().write_text(f'model = "small"\nmodel_url = "{model.url}"')
            assert faults(advice=f" stop --port {port}`") == ["Backend"]
        with running_backend(port=port):
            assert faults(port) == []


@pytest.mark.parametrize("reply", [b"", b"\x15\x03\x03\x00\x02\x02\x32"], ids=["hangs up", "sends a TLS alert"])
def test_an_https_server_on_the_extensions_port_is_named(reply):
    def refuse(server):
        with suppress(OSError):
            while True:
                with server.accept()[0] as connection:
                    connection.recv(5)
                    connection.sendall(reply)

    run_command("install")
    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=refuse, args=(server,), daemon=True).start()
        port = server.getsockname()[1]
        assert launch(port)["code"] == "port-in-use"
        assert faults(advice=f"Port {port} is in use by another program") == ["Backend"]
        server.shutdown(socket.SHUT_RDWR)


def test_doctor_checks_every_file_of_the_extensions_copy(home, package, port):
    for damage in (Path.unlink, lambda file: file.write_text("changed")):
        run_command("install")
        assert faults(port) == []
        damage(home / "skimlight/extension/background/main.js")
        assert faults(port) == ["Extension"]
