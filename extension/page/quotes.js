/**
 * Finds a sentence in the live page by its text and the text around it, like a W3C text quote selector.
 * Only letters and digits are compared, and the page may hold more of them, such as footnote marks.
 */
/* global isMarkdownFile, nodeIndexAt, rangesOf, walkRendered, withMarksBlanked */
/* exported lettersOf, quoteFinder */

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
var SKIPPED_LETTER_COST = 0.25;
/** Where the surroundings say little, a heading beats its mentions. It may have a few more letters, such as a number. */
var HEADING_SCORE = 6;
var HEADING_SLACK = 6;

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
    text(node, text, _keepsLines, struck) {
      if (struck) return;
      nodes.push(node);
      texts.push(text);
    },
  });
  // What looks like a Markdown mark may be text after all, so the file is also searched as it stands.
  const readings = isMarkdownFile() ? [texts.map(withMarksBlanked), texts] : [texts];
  const pages = readings.map((reading) => pageText(nodes, reading));
  return (quote) => {
    for (const page of pages) {
      const match = bestMatch(page, quote);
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
 * @param {PageText} page
 * @param {Quote} quote
 */
function bestMatch({ letters, nodes, starts }, quote) {
  const [wanted, prefix, suffix] = [quote.text, quote.prefix, quote.suffix].map(lettersOf);
  if (!wanted) return undefined;
  // A shorter opening finds a sentence with a footnote mark among its first letters, at a higher cost.
  for (const opening of [8, 2].map((length) => wanted.slice(0, length))) {
    let best;
    for (let start = letters.indexOf(opening); start >= 0; start = letters.indexOf(opening, start + 1)) {
      const match = matchFrom(letters, start, wanted);
      if (!match) continue;
      const heading = nodes[nodeIndexAt(starts, start)].parentElement?.closest("h1, h2, h3, h4, h5, h6");
      const isHeading = heading && lettersOf(heading.textContent ?? "").length < wanted.length + HEADING_SLACK;
      const gapCost = match.gaps + (match.end - start - wanted.length) * SKIPPED_LETTER_COST;
      const score = contextScore(letters, match, prefix, suffix) - gapCost + (isHeading ? HEADING_SCORE : 0);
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
