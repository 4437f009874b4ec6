/** Embedded documents that the walk cannot enter: which of them matter, and what to call them. */
/* global BESIDE_MAIN_TEXT */
/* exported framePath, framePlace */

var LARGE_FRAME = { width: 400, height: 300, shareOfWindow: 0.25 };
var WINDOW_FILLING_SHARE = 0.7;
var MEDIA_TYPE = /^(image|video|audio)\/|flash/i;
var MEDIA_FILE = /^data:(image|video|audio)\/|^[^?#]*\.(svg|png|jpe?g|gif|webp|avif|mp[34]|webm|og[gv]|mov)([?#]|$)/i;
var PLAYING_RIGHT = /autoplay|fullscreen|encrypted-media|picture-in-picture/;
var PLAYER_NAME = /player|video|\/embed\//i;
var ADVERT_OR_COMMENTS =
  /(^|[^a-z])(ads?|advert[a-z]*|sponsor[a-z]*|comments?)([^a-z]|$)|doubleclick|googlesyndication|disqus|giscus|utteranc|taboola|outbrain/i;
var DOCUMENT_VIEWER = /pdf|document|docs\.|scribd|viewer/i;
var VIDEO_SHAPES = [16 / 9, 9 / 16, 4 / 3, 21 / 9];

/**
 * A comment that holds the place of a frame's text, if it may have any of the main text.
 * It says "document" if the frame's text matters even beside an article.
 * @param {Frame} frame
 */
function framePlace(frame) {
  if (!isLarge(frame) || showsMedia(frame) || isAdvertOrComments(frame)) return "";
  const view = "contentWindow" in frame && frame.contentWindow;
  const fillsWindow = frame.clientWidth * frame.clientHeight > WINDOW_FILLING_SHARE * innerWidth * innerHeight;
  const isDocument = fillsWindow || DOCUMENT_VIEWER.test(`${frame.getAttribute("type")} ${frameAddress(frame)}`);
  return `<!--frame ${view ? framePath(view) : "-"}${isDocument ? " document" : ""}-->`;
}

/** @param {Frame} frame */
function frameAddress(frame) {
  return "data" in frame ? frame.data : frame.src;
}

/**
 * Goes by where the frame stands, by its host, and by what it and its wrapper are called.
 * @param {Frame} frame
 */
function isAdvertOrComments(frame) {
  const wrapper = frame.parentElement?.closest("div, ins, section");
  const names = [frame.id, frame.className, frame.title, wrapper?.id, URL.parse(frameAddress(frame))?.host];
  return Boolean(frame.closest(BESIDE_MAIN_TEXT)) || ADVERT_OR_COMMENTS.test(names.join(" "));
}

/** @param {Frame} frame */
function isLarge({ clientWidth: width, clientHeight: height }) {
  const large = width >= LARGE_FRAME.width && height >= LARGE_FRAME.height;
  return large && width * height >= LARGE_FRAME.shareOfWindow * innerWidth * innerHeight;
}

/**
 * Frames of text are often given the right to play too, so a player also needs the name or the shape of one.
 * @param {Frame} frame
 */
function showsMedia(frame) {
  const address = frameAddress(frame);
  if (MEDIA_TYPE.test(frame.getAttribute("type") ?? "") || MEDIA_FILE.test(address)) return true;
  if (!PLAYING_RIGHT.test(frame.getAttribute("allow") ?? "") && !frame.hasAttribute("allowfullscreen")) return false;
  const shape = frame.clientWidth / frame.clientHeight;
  return (
    PLAYER_NAME.test(`${address} ${frame.title}`) || VIDEO_SHAPES.some((each) => Math.abs(shape / each - 1) < 0.02)
  );
}

/**
 * A name for a frame that comes out the same from inside and from outside it, whatever its origin.
 * @param {Window} frame
 * @returns {string}
 */
function framePath(frame) {
  const { parent } = frame;
  if (parent === frame) return "";
  const siblings = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return `${framePath(parent)}/${siblings.indexOf(frame)}`;
}
