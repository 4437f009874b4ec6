/** A rough measure of running text, to tell a page that has an article from one that has only labels. */
/* exported BESIDE_MAIN_TEXT, proseLength */

var SHORTEST_PROSE = { spaced: 40, unspaced: 15 };
var BESIDE_MAIN_TEXT =
  'nav, aside, footer, dialog, [role="navigation"], [role="complementary"], [role="contentinfo"], [role="dialog"]';

/**
 * The length of the node's text, or 0 if it is short, a link, a button or beside the main text.
 * @param {Text} node
 * @param {string} text
 */
function proseLength(node, text) {
  if (text.length < SHORTEST_PROSE.unspaced) return 0;
  const words = text.trim();
  const shortest = /\s/.test(words) ? SHORTEST_PROSE.spaced : SHORTEST_PROSE.unspaced;
  return words.length < shortest || node.parentElement?.closest(`a, button, ${BESIDE_MAIN_TEXT}`) ? 0 : words.length;
}
