/**
 * Finds a sentence in the live page by its text and the text around it, like a W3C text quote selector.
 * Only letters and digits are compared, and the page may hold more of them, such as footnote marks.
 */
/* global isMarkdownFile, walkRendered, withMarksBlanked */
/* exported quoteFinder */

/** @typedef {{text: string, prefix: string, suffix: string}} Quote */
/** @typedef {{start: number, end: number, gaps: number}} Match */
/** @typedef {{nodes: Text[], texts: string[], starts: number[], letters: string}} PageText */

/** After a gap the quote must go on with this many letters, within this many. A long gap needs more proof. */
var RESUMPTIONS = [
  { letters: 12, within: 600 },
  { letters: 4, within: 40 },
  { letters: 1, within: 10 },
];
var CONTEXT_PIECE = 4;
var CONTEXT_SLACK = 30;

/**
 * Reads the page once, for any number of quotes.
 * @returns {(quote: Quote) => Range[]} A range for each text node of the sentence; none if it is not there.
 */
function quoteFinder() {
  /** @type {Text[]} */
  const nodes = [];
  /** @type {string[]} */
  const texts = [];
  walkRendered({
    text(node, text) {
      nodes.push(node);
      texts.push(text);
    },
  });
  // What looks like a Markdown mark may be text after all, so the file is also searched as it stands.
  const readings = isMarkdownFile() ? [texts.map(withMarksBlanked), texts] : [texts];
  const pages = readings.map((reading) => pageText(nodes, reading));
  return (quote) => {
    for (const page of pages) {
      const match = bestMatch(page.letters, quote);
      if (match) return rangesOf(page, match, quote.text);
    }
    return [];
  };
}

/**
 * @param {Text[]} nodes
 * @param {string[]} texts Of the nodes.
 * @returns {PageText}
 */
function pageText(nodes, texts) {
  const starts = [];
  let letters = "";
  for (const text of texts) {
    starts.push(letters.length);
    letters += lettersOf(text);
  }
  return { nodes, texts, starts, letters };
}

/**
 * Gives the same for a text as for its characters one by one, which lower case would not: think of the final sigma.
 * @param {string} text
 */
function lettersOf(text) {
  const folded = text.normalize("NFKD").toUpperCase();
  return folded.replace(/[^\p{L}\p{N}]+/gu, "");
}

/**
 * @param {string} letters
 * @param {Quote} quote
 */
function bestMatch(letters, quote) {
  const [wanted, prefix, suffix] = [quote.text, quote.prefix, quote.suffix].map(lettersOf);
  if (!wanted) return undefined;
  // A shorter opening finds a sentence with a footnote mark among its first letters, at a higher cost.
  for (const opening of [8, 2].map((length) => wanted.slice(0, length))) {
    let best;
    for (let start = letters.indexOf(opening); start >= 0; start = letters.indexOf(opening, start + 1)) {
      const match = matchFrom(letters, start, wanted);
      if (!match) continue;
      const score = contextScore(letters, match, prefix, suffix) - match.gaps;
      if (!best || score > best.score || match.end === best.end) best = { ...match, score };
    }
    if (best) return best;
  }
  return undefined;
}

/**
 * @param {string} letters
 * @param {number} start
 * @param {string} wanted
 * @returns {Match | undefined}
 */
function matchFrom(letters, start, wanted) {
  const mostGaps = 1 + wanted.length / 8;
  let [end, gaps] = [start, 0];
  for (let done = 0; done < wanted.length; done++, end++) {
    if (letters[end] === wanted[done]) continue;
    const gap = gapBefore(letters, end, wanted.slice(done));
    if (gap < 0 || ++gaps > mostGaps) return undefined;
    end += gap;
  }
  return { start, end, gaps };
}

/**
 * How many of the page's letters stand between a position and the rest of the quote, or -1.
 * @param {string} letters
 * @param {number} position
 * @param {string} rest
 */
function gapBefore(letters, position, rest) {
  for (const resumption of RESUMPTIONS) {
    if (rest.length < resumption.letters && resumption.letters > 4) continue;
    const piece = rest.slice(0, resumption.letters);
    const gap = letters.slice(position, position + resumption.within + piece.length).indexOf(piece);
    if (gap >= 0) return gap;
  }
  return -1;
}

/**
 * How well the text around a match agrees with the quote's. Pieces count too, as a mark or a caption may intervene.
 * @param {string} letters
 * @param {Match} match
 * @param {string} prefix
 * @param {string} suffix
 */
function contextScore(letters, { start, end }, prefix, suffix) {
  const before = letters.slice(Math.max(0, start - prefix.length - CONTEXT_SLACK), start);
  const after = letters.slice(end, end + suffix.length + CONTEXT_SLACK);
  /** @type {(context: string, around: string) => number} */
  const piecesIn = (context, around) =>
    Array.from(context, (_, at) => context.slice(at, at + CONTEXT_PIECE)).filter(
      (piece) => piece.length === CONTEXT_PIECE && around.includes(piece),
    ).length;
  const adjoining = Number(before.endsWith(prefix)) + Number(after.startsWith(suffix));
  return piecesIn(prefix, before) + piecesIn(suffix, after) + adjoining;
}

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
 * Where in which text node one of the page's letters stands.
 * @param {PageText} page
 * @param {number} position
 * @param {0 | 1} side Before the letter, or after it.
 */
function placeOf({ texts, starts }, position, side) {
  let [index, above] = [0, starts.length];
  while (above - index > 1) {
    const middle = (index + above) >> 1;
    if (starts[middle] <= position) index = middle;
    else above = middle;
  }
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
