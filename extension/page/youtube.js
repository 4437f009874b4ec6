/** YouTube's transcript, which the page loads only once its panel is opened. */
/* global escapeMarkup */
/* exported youTubeTranscript */

/** The site serves two designs of the panel, so each selector names the older and the newer. */
var YOUTUBE = {
  openButton: "ytd-video-description-transcript-section-renderer button",
  openPanel: 'ytd-engagement-panel-section-list-renderer[visibility$="EXPANDED"]',
  closeButton: "#visibility-button button",
  cue: "ytd-transcript-segment-renderer, transcript-segment-view-model",
  chapter: "ytd-transcript-section-header-renderer, timeline-chapter-view-model",
  time: ".segment-timestamp, .ytwTranscriptSegmentViewModelTimestamp",
  words: '.segment-text, [role="text"], .ytAttributedStringHost, .yt-core-attributed-string',
};
var TRANSCRIPT_TIMEOUT_MS = 6000;
/** The list counts as complete once it has not grown for this long. */
var TRANSCRIPT_SETTLING_MS = 400;

/** @type {{video?: string, markup?: Promise<string>}} Kept, so that the panel is opened only once for a video. */
var transcript = globalThis.transcript ?? {};

/**
 * The video's title and transcript as a page of their own, and whether the transcript is on show.
 * @returns {Promise<{html: string, shown: boolean} | undefined>} Undefined on other pages, and if there is none.
 */
async function youTubeTranscript() {
  const video = location.href.match(/^https:\/\/www\.youtube\.com\/watch\?(?:[^#]*&)?v=([\w-]+)/)?.[1];
  if (!video) return undefined;
  await transcript.markup;
  const shown = Boolean(transcriptPanel());
  if (shown || (transcript.video !== video && document.querySelector(YOUTUBE.openButton))) {
    const outdated = transcript.video === video ? undefined : transcript.markup;
    transcript = { video, markup: loadTranscript(outdated) };
  }
  const markup = transcript.video === video && (await transcript.markup);
  if (!markup) return undefined;
  const title = escapeMarkup(document.title.replace(/^\(\d+\) | - YouTube$/g, ""));
  const head = `<head><title>${title}</title><meta property="og:type" content="video.other"></head>`;
  const body = `<body><h1>${title}</h1><div class="transcript">${markup}</div></body>`;
  return { html: `<!doctype html><html data-rendered>${head}${body}</html>`, shown };
}

function transcriptPanel() {
  return [...document.querySelectorAll(YOUTUBE.openPanel)].find((panel) => panel.querySelector(YOUTUBE.cue));
}

/**
 * Opens the panel if need be, reads all of it, and puts the page back.
 * @param {Promise<string> | undefined} outdated The previous video's, which the panel may show at first.
 * @returns {Promise<string>} Empty if it did not come in time.
 */
async function loadTranscript(outdated) {
  const wasOpen = [...document.querySelectorAll(YOUTUBE.openPanel)];
  const scroll = { left: scrollX, top: scrollY, behavior: /** @type {const} */ ("instant") };
  const opens = !transcriptPanel();
  if (opens) /** @type {HTMLElement | null} */ (document.querySelector(YOUTUBE.openButton))?.click();
  const markup = await settledTranscript(await outdated);
  if (!opens) return markup;

  for (const panel of document.querySelectorAll(YOUTUBE.openPanel)) {
    if (!wasOpen.includes(panel)) /** @type {HTMLElement | null} */ (panel.querySelector(YOUTUBE.closeButton))?.click();
  }
  for (const panel of wasOpen) panel.setAttribute("visibility", "ENGAGEMENT_PANEL_VISIBILITY_EXPANDED");
  scrollTo(scroll);
  return markup;
}

/**
 * A long transcript comes in parts, each as its list is scrolled to the end.
 * @param {string | undefined} outdated
 */
async function settledTranscript(outdated) {
  /** @type {Map<Element, number>} */
  const scrolled = new Map();
  let [markup, lastChange] = ["", Date.now()];
  while (Date.now() - lastChange < (markup ? TRANSCRIPT_SETTLING_MS : TRANSCRIPT_TIMEOUT_MS)) {
    const panel = transcriptPanel();
    const rows = [...(panel?.querySelectorAll(`${YOUTUBE.cue}, ${YOUTUBE.chapter}`) ?? [])];
    const now = rows.map(transcriptRow).join("");
    if (now.length > markup.length && now !== outdated) [markup, lastChange] = [now, Date.now()];
    for (let box = rows.at(-1)?.parentElement; box && panel?.contains(box); box = box.parentElement) {
      if (!scrolled.has(box)) scrolled.set(box, box.scrollTop);
      box.scrollTo({ top: box.scrollHeight, behavior: "instant" });
    }
    await new Promise((resolve) => setTimeout(resolve, TRANSCRIPT_SETTLING_MS / 4));
  }
  for (const [box, top] of scrolled) box.scrollTo({ top, behavior: "instant" });
  return markup;
}

/** @param {Element} row */
function transcriptRow(row) {
  const textOf = (/** @type {Element | null} */ element) => escapeMarkup(element?.textContent?.trim() ?? "");
  if (row.matches(YOUTUBE.chapter)) return `<h2>${textOf(row)}</h2>`;
  const time = `<div class="segment-timestamp">${textOf(row.querySelector(YOUTUBE.time))}</div>`;
  return `<div class="segment">${time}<div class="segment-text">${textOf(row.querySelector(YOUTUBE.words))}</div></div>`;
}
