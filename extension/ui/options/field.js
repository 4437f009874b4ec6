/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";

/**
 * @param {string} id Of the control that the label names.
 * @param {string} label
 * @param {Child[]} controls
 */
export function field(id, label, ...controls) {
  return h("div.field", {}, h("label", { for: id }, label), h("div.row", {}, controls));
}

/**
 * A whole number, which counts as it is typed. One out of range does not, and the browser says why.
 * @param {{id: string, key?: string, value: number, max: number, "aria-label"?: string}} props
 * @param {(value: number) => void} onChange
 */
export function numberInput(props, onChange) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => target.validity.valid && onChange(target.valueAsNumber);
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => target.reportValidity();
  return h("input", { type: "number", min: 1, required: true, ...props, oninput, onchange });
}
