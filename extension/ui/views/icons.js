/** @import { Props } from "../dom.js" */
import { h } from "../dom.js";

/** Strokes on a 16 by 16 grid. */
const PATHS = {
  close: "M4 4l8 8M12 4l-8 8",
  copy: "M5.5 5.5h8v8h-8zM10.5 5.5v-3h-8v8h3",
  file: "M2 3.5h4l1.5 2H14v7H2z",
  follow: "M8 1.5v3M8 11.5v3M1.5 8h3M11.5 8h3M3.5 8a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
  highlight: "M9.5 2.5l4 4-5.5 5-3.5-3.5zM4.5 8L2.5 12l1.5 1.5 4-2M9 14h5",
  next: "M4 6l4 4 4-4",
  options: "M2 4.5h6M12 4.5h2M2 11.5h2M8 11.5h6M8 4.5a2 2 0 1 0 4 0a2 2 0 1 0-4 0M4 11.5a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  panel: "M2 3h12v10H2zM10 3v10",
  previous: "M4 10l4-4 4 4",
  rewrite: "M2.5 13.5l.75-3 8-8 2.25 2.25-8 8zM9.5 4.25l2.25 2.25",
  skim: "M2.5 4h11M2.5 8h7M2.5 12h4M10 10.5l2 2 2-2",
  tabs: "M1.5 13V3h5v3h8v7zM6.5 3h4v3M10.5 3h4v3",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 16 16", "aria-hidden": "true" }, h("path", { d: PATHS[name] }));
}

/**
 * @param {keyof typeof PATHS} name
 * @param {string} label
 * @param {Props} props
 */
export function iconButton(name, label, props) {
  return h("button.plain.square", { type: "button", title: label, "aria-label": label, ...props }, icon(name));
}

/**
 * @param {keyof typeof PATHS} name
 * @param {string} label
 * @param {Props} props
 */
export function toolButton(name, label, props) {
  return h("button.plain", { type: "button", ...props }, icon(name), label);
}
