import re
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.by import By

from tests.browser.harness.browser import ALL_SITES, DEFAULT_BACKEND_PORT, WINDOW_SIZE, Browser, find_program
from tests.browser.harness.marionette import MarionetteView, in_chrome
from tests.browser.harness.view import PATIENCE_SECONDS, until

_PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
    "network.security.ports.banned": str(DEFAULT_BACKEND_PORT),
    "dom.security.https_first": False,
    "extensions.webextOptionalPermissionPrompts": False,
    "extensions.background.idle.timeout": 300_000,
    "ui.popup.disable_autohide": False,
}
_VIEWS = {
    "popup": "document.querySelector('[panelopen] .webextension-popup-browser:not(.webextension-preload-browser)')",
    "panel": "SidebarController.isOpen && SidebarController.browser.contentDocument.querySelector('browser')",
}


class _Geckodriver(webdriver.FirefoxService):
    def send_remote_shutdown_command(self):
        """geckodriver refuses that request, and Selenium leaves the refusal unclosed. It ends the process anyway."""


class Firefox(Browser):
    name = "firefox"

    @contextmanager
    def _started(self, profile, language, env):
        options = webdriver.FirefoxOptions()
        options.binary_location = find_program("firefox", "firefox-esr")
        options.accept_insecure_certs = True
        options.timeouts = {"script": 2000 * PATIENCE_SECONDS}
        for argument in ("-headless", "-profile", str(profile)):
            options.add_argument(argument)
        proxy = {"network.proxy.http_port": self.sites.port, "network.proxy.ssl_port": self.sites.port}
        for name, value in {**_PREFERENCES, **proxy, "intl.locale.requested": language}.items():
            options.set_preference(name, value)
        service = _Geckodriver(find_program("geckodriver"), service_args=["--allow-system-access"], env=env)
        with webdriver.Firefox(options, service) as self.driver:
            self.driver.set_window_size(*WINDOW_SIZE)
            self.id = self.driver.execute(
                "INSTALL_ADDON", {"path": str(self.folder), "temporary": True, "allowPrivateBrowsing": True}
            )["value"]
            self.driver.set_context("chrome")
            self._first_window = self.driver.current_window_handle
            self._widget = re.sub(r"[^\w-]", "_", self.id)
            self._addon = f"WebExtensionPolicy.getByID('{self.id}').extension"
            self.origin = self.chrome(f"return {self._addon}.baseURL").rstrip("/")
            self.chrome(f"CustomizableUI.addWidgetToArea('{self._widget}-browser-action', 'nav-bar')")
            yield

    def chrome(self, body, *arguments):
        return in_chrome(self.driver, body, *arguments)

    @property
    def extension(self):
        return self.background()

    def background(self):
        self.chrome(f"await {self._addon}.wakeupBackground()")
        page = f"[...{self._addon}.views].find((view) => view.viewType === 'background').xulBrowser"
        return MarionetteView(self.driver, page)

    def stop_worker(self):
        self.chrome(f"await {self._addon}.terminateBackground({{disableResetIdleForTest: true}})")

    def grant_sites(self):
        body = f"""
          const {{ExtensionPermissions}} = ChromeUtils.importESModule("resource://gre/modules/ExtensionPermissions.sys.mjs");
          await ExtensionPermissions.add(args[0], {{permissions: [], ...args[1]}}, {self._addon});"""
        self.chrome(body, self.id, ALL_SITES)
        self.extension.wait("sites => chrome.permissions.contains(sites)", ALL_SITES)

    def pdf_page(self, tab):
        return tab.run("Number(document.querySelector('#pageNumber').value)")

    def reset(self):
        super().reset()
        self.chrome("Services.prefs.clearUserPref('ui.prefersReducedMotion')")

    def _new_tab(self):
        panel = self.chrome("return (gBrowser.selectedTab = gBrowser.addTrustedTab('about:blank')).linkedPanel")
        tab = MarionetteView(self.driver, f"gBrowser.tabs.find((tab) => tab.linkedPanel === '{panel}').linkedBrowser")
        tab.wait("document.readyState === 'complete'")
        return tab

    def _enter_window(self, url):
        self.driver.switch_to.window(until(lambda: set(self.driver.window_handles) - {self._first_window}).pop())
        return MarionetteView(self.driver, "gBrowser.selectedBrowser")

    def _leave_window(self):
        self.driver.switch_to.window(self._first_window)

    def _press_button(self):
        self.driver.find_element(By.ID, f"{self._widget}-BAP").click()

    def _use_menu(self, tab, entry, selector):
        tab.click(selector, button="right")
        menu = "document.getElementById('contentAreaContextMenu')"
        item = f"document.getElementById('{self._widget}-menuitem-_{entry}')"
        until(lambda: self.chrome(f"return {menu}.state === 'open' && Boolean({item})"), "the menu entry")
        self.chrome(f"{menu}.activateItem({item})")

    def _open_panel(self):
        self.chrome(f"await SidebarController.show('{self._widget}-sidebar-action')")

    def _find_view(self, name):
        return self.chrome(f"return Boolean({_VIEWS[name]})") and MarionetteView(self.driver, _VIEWS[name])

    def close_view(self, name):
        if self._find_view(name):
            self.chrome(
                f"{_VIEWS[name]}.closest('panel').hidePopup()" if name == "popup" else "SidebarController.hide()"
            )
            until(lambda: not self._find_view(name), f"the {name} to close")
