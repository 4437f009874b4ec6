import { h } from "../dom.js";

/** @param {string} subtitle */
export function masthead(subtitle) {
  const logo = h("img", { src: "/icons/icon.svg", alt: "", width: 52, height: 52 });
  return h("header.masthead", {}, logo, h("div", {}, h("h1", {}, "Skimlight"), h("p.quiet", {}, subtitle)));
}
