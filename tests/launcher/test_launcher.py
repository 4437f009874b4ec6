import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import MagicMock

import pytest

from skimlight.errors import SkimlightError
from skimlight.launcher import backend as launcher
from tests.backend_process import PATIENCE_SECONDS, Backend, free_port, launcher_processes, run_command, running_backend
from tests.fake_model import fake_model
from tests.launcher.browser_side import STARTED, launch


def test_browsers_starting_at_once_get_one_backend(home, port):
    run_command("install")
    with ThreadPoolExecutor(3) as browsers:
        assert list(browsers.map(launch, [port] * 3)) == [STARTED] * 3
    assert len(launcher_processes(home)) == 1
    assert "Stopped" in run_command("stop", "--port", port).stdout
    assert not Backend(port).answers()


def test_a_new_port_ends_the_launchers_backend_on_the_old_one(port):
    run_command("install")
    assert launch(port) == STARTED
    with running_backend() as by_hand:
        assert launch(by_hand.port) == STARTED
        assert (Backend(port).answers(), by_hand.answers()) == (False, True)


def test_stop_finds_the_backend_on_any_port():
    with running_backend() as backend:
        assert run_command("stop").stdout == f"Stopped the backend on port {backend.port}.\n"
        assert backend.process.wait(PATIENCE_SECONDS) == 0


def test_a_refusal_as_slow_as_that_of_windows_is_not_waited_for(monkeypatch):
    connect = MagicMock(side_effect=TimeoutError)
    monkeypatch.setattr(socket, "create_connection", connect)
    assert launcher.running_version(free_port()) is None
    assert connect.call_args.args[1] < 0.5


def test_a_killed_backend_comes_back(port):
    run_command("install")
    with running_backend(port=port) as first:
        first.process.kill()
    assert launch(port) == STARTED


@pytest.mark.parametrize("earlier_code", ['__version__ = "0.0.9"', f'__version__ = "{STARTED["version"]}"'])
def test_a_backend_from_before_an_upgrade_is_replaced(port, package, earlier_code):
    run_command("install")
    module = package / "__init__.py"
    upgrade = module.read_bytes()
    module.write_text(earlier_code)
    with running_backend(port=port) as earlier:
        module.write_bytes(upgrade)
        assert "earlier copy" in run_command("doctor", "--port", port).stdout
        assert launch(port) == STARTED
        assert earlier.process.wait(PATIENCE_SECONDS) == 0


@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_installing_ends_only_what_this_users_launcher_started(port, command, tmp_path):
    run_command("install")
    assert launch(port) == STARTED
    another_user = {"SKIMLIGHT_HOME": str(tmp_path / "another")}
    with running_backend() as by_hand, running_backend("--launch-id", "1", env=another_user) as theirs:
        assert f"Stopped the backend on port {port}." in run_command(command).stdout
        assert (Backend(port).answers(), by_hand.answers(), theirs.answers()) == (False, True, True)


def test_a_killed_backends_record_does_not_trouble_install():
    with running_backend("--launch-id", "1"):
        pass
    ran = run_command("install")
    assert (ran.returncode, "Stopped" in ran.stdout) == (0, False)


def test_an_idle_backend_exits():
    with running_backend("--idle-hours", "0.0002") as idle:
        assert idle.process.wait(PATIENCE_SECONDS) == 0


def test_a_backend_that_fails_as_it_starts_gives_its_reason(port, package):
    run_command("install")
    (package / "server/app.py").write_text('raise ImportError("no Flask")')
    assert "no Flask" in launch(port)["detail"]


def test_a_paused_backend_is_told_from_a_silent_program(monkeypatch):
    def fault(port):
        with pytest.raises(SkimlightError) as raised:
            launcher.ensure_running(port)
        return raised.value.code

    monkeypatch.setattr(launcher, "_START_SECONDS", 0.1)
    with running_backend() as paused, socket.create_server(("127.0.0.1", 0)) as silent:
        paused.process.send_signal(signal.SIGSTOP)
        os.waitpid(paused.process.pid, os.WUNTRACED)
        assert (fault(paused.port), fault(silent.getsockname()[1])) == ("not-answering", "port-in-use")


def test_a_backend_that_is_still_starting_is_not_called_another_program(port, package):
    (package / "server/app.py").write_text("print(flush=True); input()")
    serve = [sys.executable, "-m", "skimlight", "serve", "--no-browser", "--port", str(port)]
    with (
        subprocess.Popen(serve, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as starting,
        pytest.MonkeyPatch.context() as patch,
    ):
        starting.stdout.readline()
        patch.setattr(launcher, "_START_SECONDS", 0.1)
        with pytest.raises(launcher.NotAnsweringError):
            launcher.ensure_running(port)


def test_on_windows_the_backend_starts_in_a_job_that_it_may_not_leave(monkeypatch, home):
    windows = MagicMock(CREATE_NEW_PROCESS_GROUP=1, CREATE_NO_WINDOW=2, CREATE_BREAKAWAY_FROM_JOB=4)
    windows.Popen.side_effect = [PermissionError(), "started"]
    monkeypatch.setattr(launcher, "subprocess", windows)
    monkeypatch.setattr(launcher, "sys", MagicMock(platform="win32"))
    assert launcher._spawn(free_port(), "1", home / "log") == "started"
    assert [call.kwargs["creationflags"] for call in windows.Popen.call_args_list] == [7, 3]


def test_the_launcher_honours_the_configuration_file(port):
    run_command("install")
    config = Path(os.environ["SKIMLIGHT_HOME"], "config.toml")
    config.write_text("model = oops")
    assert "config.toml" in launch(port)["detail"]
    config.write_text(f'model = "small"\nmodel_url = "http://127.0.0.1:{free_port()}/v1"')
    assert launch(port) == STARTED
    assert Backend(port).request("GET", "/v1/health")[1]["rewrite"] is True


def test_another_program_on_the_port_is_named(home):
    run_command("install")
    with fake_model() as other:
        assert launch(other.server_port)["code"] == "port-in-use"
        assert "in use by another program" in run_command("serve", "--no-browser", "--port", other.server_port).stderr


def test_a_second_backend_on_the_port_says_so():
    with running_backend() as first:
        ran = run_command("serve", "--no-browser", "--port", first.port)
        assert (ran.returncode, "already running" in ran.stderr) == (1, True)
        with pytest.raises(RuntimeError, match="did not start"), running_backend(port=first.port):
            pass
