/** What a page states about itself. Other meta elements stay behind, for they often hold the session's tokens. */
/* global escapeMarkup, startTag */
/* exported headMarkup */

var DESCRIPTIVE_META =
  /^(og|article|book|video|product|twitter|dc|dcterms|citation)[:._]|^(generator|keywords|application-name)$|(description|author|title|date|time|language|type)$/i;

function headMarkup() {
  const stated = [...document.querySelectorAll("meta[content]")].filter((meta) =>
    ["name", "property", "http-equiv"].some((key) => DESCRIPTIVE_META.test(meta.getAttribute(key) ?? "")),
  );
  const linked = document.querySelectorAll('base, link[rel="canonical"], link[rel="search"], head > meta[itemprop]');
  // In JSON a "<" can only be inside a string, where the escape means the same and cannot end the script.
  const data = [...document.querySelectorAll('script[type="application/ld+json" i]')].map(
    (script) => `<script type="application/ld+json">${script.textContent?.replaceAll("<", "\\u003c")}</script>`,
  );
  const tags = [...stated, ...linked].map((element) => startTag(element, element.localName));
  return `<head><title>${escapeMarkup(document.title)}</title>${tags.join("")}${data.join("")}</head>`;
}
