"""A tab, the popup, the side panel or the background: anything that has a script context."""

import json
import time
from abc import ABC, abstractmethod

PATIENCE_SECONDS = 30

# Gives the element's centre. A reply may move it before the click lands, so a click that misses is swallowed.
_AIM = """(selector, index) => {
  const find = () => document.querySelectorAll(selector)[index];
  const element = find();
  if (!element || element.disabled) return null;
  element.scrollIntoView({block: "nearest", behavior: "instant"});
  const centre = [...element.getClientRects()]
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])
    .find((point) => element.contains(document.elementFromPoint(...point)));
  if (!centre) return null;

  window.aim?.watch.abort();
  const aim = (window.aim = {watch: new AbortController()});
  const on = (type, listener) => window.addEventListener(type, listener, {capture: true, signal: aim.watch.signal});
  on("mouseup", () => { aim.outcome = "missed"; });
  for (const type of ["click", "auxclick", "contextmenu"]) on(type, (event) => {
    aim.watch.abort();
    aim.outcome = find()?.contains(event.target) ? "hit" : "missed";
    if (aim.outcome === "hit") return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  return centre;
}"""


class ScriptError(Exception):
    """A script threw, or its view has gone."""


def until(condition, describe="the condition", seconds=PATIENCE_SECONDS):
    """Polls until the condition gives a true value, and returns that."""
    deadline, pause, last_error = time.monotonic() + seconds, 0.01, None
    while time.monotonic() < deadline:
        try:
            if value := condition():
                return value
        except ScriptError as error:
            last_error = error
        time.sleep(pause)
        pause = min(pause * 1.5, 0.2)
    raise TimeoutError(f"Waited in vain for {describe() if callable(describe) else describe}") from last_error


class View(ABC):
    def run(self, script, *arguments):
        """The awaited value of an expression, or of a function called with the arguments. Both ways it is JSON."""
        outcome = self._evaluate(f"""(async () => {{
          try {{
            const given = ({script}\n);
            const value = await (typeof given === "function" ? given(...{json.dumps(arguments)}) : given);
            return JSON.stringify({{value}});
          }} catch (error) {{
            return JSON.stringify({{error: `${{error?.code ?? ""}} ${{error}}`}});
          }}
        }})()""")
        outcome = json.loads(outcome)
        if "error" in outcome:
            raise ScriptError(outcome["error"].strip())
        return outcome.get("value")

    def wait(self, script, *arguments):
        """Runs the script until it gives a true value, and returns that. An empty list is not true."""
        return until(lambda: self.run(script, *arguments), lambda: f"{script} {arguments}, with: {self._shown()}")

    def texts(self, selector):
        """The text of each match, once there is any."""
        return self.wait("selector => [...document.querySelectorAll(selector)].map(e => e.textContent)", selector)

    def text(self, selector):
        return self.texts(selector)[0]

    def attributes(self, selector, name):
        """An attribute of each match, once there is any."""
        script = "(selector, name) => [...document.querySelectorAll(selector)].map(e => e.getAttribute(name))"
        return self.wait(script, selector, name)

    def count(self, selector):
        """The number of matches right now."""
        return self.run("selector => document.querySelectorAll(selector).length", selector)

    def click(self, selector, index=0, button="left"):
        """A trusted click, once the element is there, uncovered and holding still."""

        def hits():
            self._click_at(*self.wait(_AIM, selector, index), button)
            return until(self._outcome_of_click, f"the click on {selector} to arrive") == "hit"

        until(hits, f"{selector} to hold still")

    def type(self, selector, text):
        """Types over whatever the field holds."""
        self.click(selector)
        self.run("selector => document.querySelector(selector).select()", selector)
        self.press(*text or ["Backspace"])

    def choose(self, selector, value):
        """Picks an option of a select element, whose native list no driver reaches."""
        self.texts(f"{selector} option[value={json.dumps(value)}]")
        script = """(selector, value) => {
          const select = Object.assign(document.querySelector(selector), {value});
          for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, {bubbles: true}));
        }"""
        self.run(script, selector, value)

    def screenshot(self, path):
        path.write_bytes(self._png())

    def _outcome_of_click(self):
        # A miss is swallowed, so only a hit can have closed the view or led it elsewhere.
        try:
            return self.run("window.aim ? window.aim.outcome : 'hit'")
        except ScriptError:
            return "hit"

    def _shown(self):
        try:
            return repr(self.run("globalThis.document?.body?.innerText.slice(0, 500)"))
        except ScriptError as error:
            return str(error)

    @abstractmethod
    def press(self, *keys):
        """Trusted key presses: characters, or Enter, Tab, Escape, Backspace, Home, End and the Arrow keys."""

    @abstractmethod
    def emulate(self, *, dark=False, forced_colors=False, reduced_motion=False): ...

    @abstractmethod
    def _evaluate(self, expression):
        """The string that the expression's promise gives."""

    @abstractmethod
    def _click_at(self, x, y, button): ...

    @abstractmethod
    def _png(self): ...
