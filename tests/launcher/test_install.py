from skimlight.launcher.extension import extension_ids
from tests.backend_process import run_command
from tests.launcher.browser_side import browser, host_manifest

STORE_ID = "p" * 32


def files(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


def test_install_says_what_it_wrote_and_uninstall_removes_it(home):
    said = run_command("install").stdout
    assert len(files(home)) == 3
    assert all(str(path) in said for path in files(home))
    assert host_manifest("Chromium")["allowed_origins"] == [f"chrome-extension://{extension_ids()[0]}/"]
    assert host_manifest("Firefox")["allowed_extensions"] == [extension_ids()[1]]
    run_command("uninstall")
    assert files(home) == set()


def test_a_store_id_stays_allowed(home):
    run_command("install", "--extension-id", STORE_ID)
    run_command("install")
    assert f"chrome-extension://{STORE_ID}/" in host_manifest("Chromium")["allowed_origins"]
    assert "not an extension's id" in run_command("install", "--extension-id", "*").stderr


def test_the_places_on_other_systems(home):
    assert browser("Firefox", "darwin").manifest.is_relative_to(home / "Library/Application Support/Mozilla")
    assert browser("Edge", "win32").registry_key == r"Software\Microsoft\Edge\NativeMessagingHosts\skimlight"
