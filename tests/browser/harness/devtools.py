"""The Chrome DevTools Protocol. It is spoken directly because the usual drivers do not see an extension's popup."""

import base64
import itertools
import json

import websocket

from tests.browser.harness.view import PATIENCE_SECONDS, ScriptError, View

_KEY_CODES = {"Backspace": 8, "Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "End": 35, "Home": 36}
_KEY_CODES |= {"ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}


class DevTools:
    def __init__(self, url):
        self._socket = websocket.create_connection(
            url, timeout=2 * PATIENCE_SECONDS, suppress_origin=True, skip_utf8_validation=True, http_no_proxy=["*"]
        )
        self._ids = itertools.count(1)

    def send(self, method, session=None, **params):
        request = {"id": next(self._ids), "method": method, "params": params}
        self._socket.send(json.dumps({**request, "sessionId": session} if session else request))
        while (message := json.loads(self._socket.recv())).get("id") != request["id"]:
            if message.get("method") == "Target.detachedFromTarget" and message["params"]["sessionId"] == session:
                raise ScriptError("The view has closed.")
        if "error" in message:
            raise ScriptError(f"{method}: {message['error']['message']}")
        return message["result"]

    def close(self):
        self._socket.shutdown()


class DevToolsView(View):
    def __init__(self, devtools, target):
        self.target, self._devtools = target, devtools
        self._session = devtools.send("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]

    def send(self, method, **params):
        return self._devtools.send(method, self._session, **params)

    def go(self, url):
        self.send("Page.navigate", url=url)
        self.wait("document.readyState === 'complete'")

    def press(self, *keys):
        for key in keys:
            text = "\r" if key == "Enter" else key if len(key) == 1 else ""
            code = _KEY_CODES.get(key, ord(key.upper()[0]) if key.isascii() and key.isalnum() else 0)
            self._input("Key", "keyDown", "keyUp", key=key, text=text, windowsVirtualKeyCode=code)

    def emulate(self, *, dark=False, forced_colors=False, reduced_motion=False):
        features = {
            "prefers-color-scheme": "dark" if dark else "light",
            "forced-colors": "active" if forced_colors else "none",
            "prefers-reduced-motion": "reduce" if reduced_motion else "no-preference",
        }
        self.send("Emulation.setEmulatedMedia", features=[{"name": k, "value": v} for k, v in features.items()])

    def _evaluate(self, expression):
        reply = self.send("Runtime.evaluate", expression=expression, awaitPromise=True)
        if "exceptionDetails" in reply:
            raise ScriptError(reply["result"].get("description"))
        return reply["result"]["value"]

    def _click_at(self, x, y, button):
        self._input("Mouse", "mousePressed", "mouseReleased", x=x, y=y, button=button, clickCount=1)

    def _input(self, device, down, up, **event):
        for step in (down, up):
            try:
                self.send(f"Input.dispatch{device}Event", type=step, **event)
            except ScriptError as error:
                # Closing the popup may be just what the input is for.
                if "has closed" not in str(error):
                    raise
                return

    def _png(self):
        return base64.b64decode(self.send("Page.captureScreenshot")["data"])
