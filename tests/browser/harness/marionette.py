"""Views in Firefox. WebDriver does not see the popup, so all are reached from the browser's own window."""

import base64

from selenium.common.exceptions import JavascriptException
from selenium.webdriver import Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.harness.view import ScriptError, View

_KEYS = {"Enter": Keys.RETURN, "Tab": Keys.TAB, "Escape": Keys.ESCAPE, "Backspace": Keys.BACKSPACE}
_KEYS |= {"Home": Keys.HOME, "End": Keys.END}
_KEYS |= {"ArrowLeft": Keys.LEFT, "ArrowUp": Keys.UP, "ArrowRight": Keys.RIGHT, "ArrowDown": Keys.DOWN}
_BUTTONS = {"left": 0, "middle": 1, "right": 2}


def in_chrome(driver, body, *arguments):
    """Runs the body of an async function with the browser's own rights."""
    try:
        return driver.execute_script(f"return (async (...args) => {{ {body} }})(...arguments)", *arguments)
    except JavascriptException as error:
        raise ScriptError(error.msg) from None


class MarionetteView(View):
    def __init__(self, driver, element):
        """`element` is an expression for the <browser> element that holds the view."""
        self._driver, self._element = driver, element

    def _with_view(self, body, *arguments):
        return in_chrome(self._driver, f"const view = {self._element}; {body}", *arguments)

    def go(self, url):
        self.run("window.left = true")
        load = "view.loadURI(Services.io.newURI(args[0]), {triggeringPrincipal: document.nodePrincipal})"
        self._with_view(load, url)
        self.wait("!window.left && location.href !== 'about:blank' && document.readyState !== 'loading'")
        self.wait("document.readyState === 'complete' || document.documentURI.startsWith('about:')")

    def press(self, *keys):
        self._with_view("view.focus()")
        actions = ActionBuilder(self._driver)
        for key in keys:
            actions.key_action.key_down(_KEYS.get(key, key)).key_up(_KEYS.get(key, key))
        actions.perform()

    def emulate(self, *, dark=False, forced_colors=False, reduced_motion=False):
        body = """
          view.browsingContext.prefersColorSchemeOverride = args[0] ? "dark" : "light";
          view.browsingContext.forcedColorsOverride = args[1] ? "active" : "none";
          Services.prefs.setIntPref("ui.prefersReducedMotion", Number(args[2]));"""
        self._with_view(body, dark, forced_colors, reduced_motion)
        self.wait("wanted => matchMedia('(prefers-reduced-motion)').matches === wanted", reduced_motion)

    def _evaluate(self, expression):
        body = """
          const actor = view.browsingContext.currentWindowGlobal.getActor("MarionetteCommands");
          return actor.executeScript(args[0], [], {timeout: 60000, sandboxName: null, newSandbox: true});"""
        outcome = self._with_view(body, f"return {expression}")
        if outcome is None:
            raise ScriptError("The view has closed or moved on.")
        return outcome

    def _click_at(self, x, y, button):
        left, top = self._with_view("return [view.screenX - mozInnerScreenX, view.screenY - mozInnerScreenY]")
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(round(left + x), round(top + y)).click(button=_BUTTONS[button])
        actions.perform()

    def _png(self):
        body = """
          const picture = await view.browsingContext.currentWindowGlobal.drawSnapshot(null, 1, "white");
          const canvas = document.createElementNS("http://www.w3.org/1999/xhtml", "canvas");
          Object.assign(canvas, {width: picture.width, height: picture.height});
          canvas.getContext("2d").drawImage(picture, 0, 0);
          return canvas.toDataURL().split(",")[1];"""
        return base64.b64decode(self._with_view(body))
