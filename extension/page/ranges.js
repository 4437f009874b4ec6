/** Turns a match among the page's letters into ranges of its text nodes. */
/* global lettersOf */
/* exported nodeIndexAt, rangesOf */

/**
 * One range cannot cross the edge of a shadow root, so each text node gets its own.
 * @param {PageText} page
 * @param {Match} match
 * @param {string} text
 */
function rangesOf(page, match, text) {
  const characters = [...text];
  const opening = characters.slice(0, characters.findIndex(lettersOf)).join("");
  const closing = characters.slice(characters.findLastIndex(lettersOf) + 1).join("");
  const first = widened(page.texts, placeOf(page, match.start, 0), opening, -1);
  const last = widened(page.texts, placeOf(page, match.end - 1, 1), closing, 1);
  return page.nodes.slice(first.index, last.index + 1).map((node, index, nodes) => {
    const range = node.ownerDocument.createRange();
    range.setStart(node, index === 0 ? first.offset : 0);
    range.setEnd(node, index === nodes.length - 1 ? last.offset : node.length);
    return range;
  });
}

/**
 * The number of the text node that holds one of the page's letters.
 * @param {number[]} starts The position of each node's first letter.
 * @param {number} position
 */
function nodeIndexAt(starts, position) {
  let [index, above] = [0, starts.length];
  while (above - index > 1) {
    const middle = (index + above) >> 1;
    if (starts[middle] <= position) index = middle;
    else above = middle;
  }
  return index;
}

/**
 * Where in which text node one of the page's letters stands.
 * @param {PageText} page
 * @param {number} position
 * @param {0 | 1} side Before the letter, or after it.
 */
function placeOf({ texts, starts }, position, side) {
  const index = nodeIndexAt(starts, position);
  const data = texts[index];
  let [offset, passed] = [0, starts[index]];
  // A book in plain text is one node, so most of the way is taken in strides. None of them splits a surrogate pair.
  for (const stride of [/.{1,2000}/suy, /./suy]) {
    stride.lastIndex = offset;
    for (let piece; (piece = stride.exec(data)?.[0]); offset += piece.length) {
      const count = lettersOf(piece).length;
      if (passed + count > position) break;
      passed += count;
    }
  }
  return { index, offset: offset + side * ((data.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1) };
}

/**
 * Moves an end of the match outward, over the punctuation that the sentence has there.
 * @param {string[]} texts
 * @param {{index: number, offset: number}} place
 * @param {string} punctuation
 * @param {1 | -1} direction
 */
function widened(texts, place, punctuation, direction) {
  const units = punctuation.replace(/\s/g, "").split("");
  let { index, offset } = place;
  if (direction < 0) units.reverse();
  while (units.length && index in texts) {
    const unit = texts[index][direction < 0 ? offset - 1 : offset];
    if (unit === undefined) {
      index += direction;
      offset = direction < 0 ? texts[index]?.length : 0;
      continue;
    }
    offset += direction;
    if (/\s/.test(unit)) continue;
    if (plainSign(unit) !== plainSign(units.shift() ?? "")) break;
    place = { index, offset };
  }
  return place;
}

/**
 * The "⁻" of a sentence is any kind of dash in the page's superscript.
 * @param {string} sign
 */
function plainSign(sign) {
  return sign.normalize("NFKD").replace(/[−–]/, "-");
}
