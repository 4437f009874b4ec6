/** Embedded documents that the walk cannot enter: which of them matter, and what to call them. */
/* exported framePath, framePlace */

var LARGE_FRAME = { width: 400, height: 300, shareOfWindow: 0.25 };
var MEDIA_TYPE = /^(image|video|audio)\/|flash/i;
var MEDIA_FILE = /^data:(image|video|audio)\/|^[^?#]*\.(svg|png|jpe?g|gif|webp|avif|mp[34]|webm|og[gv]|mov)([?#]|$)/i;
var PLAYING_RIGHT = /autoplay|fullscreen|encrypted-media|picture-in-picture/;
var PLAYER_NAME = /player|video|\/embed\//i;
var VIDEO_SHAPES = [16 / 9, 9 / 16, 4 / 3, 21 / 9];

/**
 * A comment that holds the place of a frame's text, if it may have any of the main text.
 * @param {Frame} frame
 */
function framePlace(frame) {
  if (!isLarge(frame) || showsMedia(frame)) return "";
  const view = "contentWindow" in frame && frame.contentWindow;
  return `<!--frame ${view ? framePath(view) : "-"}-->`;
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
  const address = "data" in frame ? frame.data : frame.src;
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
