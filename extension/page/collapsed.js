/** Sections that the reader can open, as opposed to text that is merely hidden. */
/* global ancestorsOf, noteChange */
/* exported collapsedSections, openSectionsAround */

var CLOSED_CONTROL = '[aria-expanded="false"], [role="tab"][aria-selected="false"]';
var POPUP_CONTROL = '[aria-haspopup]:not([aria-haspopup="false"]), [role="combobox"]';
var POPUP = 'nav, dialog, [popover], [role="menu"], [role="listbox"], [role="dialog"], [role="tooltip"]';

/**
 * Makes a test for hidden elements. A closed details element needs none, as its content keeps its own style.
 * @returns {(element: Element) => boolean}
 */
function collapsedSections() {
  const controlOf = sectionControls();
  return (element) => element.getAttribute("hidden") === "until-found" || Boolean(controlOf(element));
}

/**
 * Makes a look-up of the visible button that opens a section.
 * @returns {(section: Element) => HTMLElement | undefined}
 */
function sectionControls() {
  /** @type {Map<Node, Map<string, Element>>} */
  const byTree = new Map();

  /** @param {Element} section */
  function named(section) {
    const tree = /** @type {Document | ShadowRoot} */ (section.getRootNode());
    if (!byTree.has(tree)) {
      const controls = [...tree.querySelectorAll(`:is(${CLOSED_CONTROL})[aria-controls]`)];
      /** @type {(control: Element) => [string, Element][]} */
      const entries = (control) => `${control.getAttribute("aria-controls")}`.split(" ").map((id) => [id, control]);
      byTree.set(tree, new Map(controls.flatMap(entries)));
    }
    return byTree.get(tree)?.get(section.id);
  }

  /** @param {Element} section */
  function justBefore(section) {
    const before = section.previousElementSibling;
    const control = before?.matches("h1, h2, h3, h4, h5, h6, dt") ? before.querySelector(CLOSED_CONTROL) : null;
    return [before, control].find((each) => each?.matches(CLOSED_CONTROL) && !each.hasAttribute("aria-controls"));
  }

  return (section) => {
    const control = (section.id && named(section)) || justBefore(section);
    if (!control || control.matches(POPUP_CONTROL) || section.closest(POPUP)) return undefined;
    return getComputedStyle(control).display === "none" ? undefined : /** @type {HTMLElement} */ (control);
  };
}

/**
 * Opens the collapsed sections that hold a node, from the outermost in.
 * @param {Node} node
 * @returns {boolean} Whether a script of the page was asked to open one, which may take it a moment.
 */
function openSectionsAround(node) {
  const controlOf = sectionControls();
  const ancestors = ancestorsOf(node);
  let asked = false;
  for (const [depth, element] of ancestors.entries()) {
    if (element.localName === "details" && ancestors[depth + 1]?.localName !== "summary") {
      if (!element.hasAttribute("open")) noteChange(element, () => element.removeAttribute("open"));
      element.toggleAttribute("open", true);
    } else if (element.getAttribute("hidden") === "until-found") {
      noteChange(element, () => element.setAttribute("hidden", "until-found"));
      element.dispatchEvent(new Event("beforematch", { bubbles: true }));
      element.removeAttribute("hidden");
    } else {
      const control = controlOf(element);
      if (!control || leavesPage(control)) continue;
      noteChange(element, sectionCloser(control));
      control.click();
      asked = true;
    }
  }
  return asked;
}

/**
 * Makes the undoing of a click that is about to open a section. It does nothing if the user has closed it meanwhile.
 * @param {HTMLElement} control
 */
function sectionCloser(control) {
  const shownTab = control.closest('[role="tablist"]')?.querySelector('[aria-selected="true"]');
  const closer = /** @type {HTMLElement} */ (shownTab ?? control);
  return () => {
    if (!control.matches('[aria-expanded="true"], [aria-selected="true"]')) return false;
    closer.click();
    return true;
  };
}

/** @param {HTMLElement} control */
function leavesPage(control) {
  const { form, type } = /** @type {HTMLButtonElement} */ (control);
  return Boolean(control.closest('a[href]:not([href^="#"])') || (form && type !== "button"));
}
