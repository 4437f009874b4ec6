import json

import pytest

from tests.browser.harness import EXTENSION

_MODULES = {
    "@tanstack/virtual-core": "dist/esm",
    "orderedmap": "dist",
    **{f"prosemirror-{part}": "dist" for part in ("model", "schema-basic", "state", "transform", "view")},
}


@pytest.fixture
def show_app(browser, sites):
    """Opens a page whose script imports npm packages, which are served as they are published."""
    imports = {name: f"/{name}/index.js" for name in _MODULES}
    for name, folder in _MODULES.items():
        sites.add_folder(f"http://app.test/{name}/", EXTENSION.parent / "node_modules" / name / folder)

    def shown(body, script):
        head = f"""<!doctype html><title>Tides</title><script type=importmap>{json.dumps({"imports": imports})}</script>
            <script>process = {{env: {{NODE_ENV: "production"}}}}</script>"""
        tab = browser.show(
            f"{head}{body}<script type=module>{script}; window.ready = true</script>", "http://app.test/"
        )
        tab.wait("window.ready")
        return tab

    return shown
