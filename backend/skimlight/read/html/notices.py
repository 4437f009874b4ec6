"""What a reader is told when a page did not give its whole text."""

from skimlight.document import Notice

LISTING = Notice("listing", "This page is a list of other pages. Open one of them to summarize it.")
NO_TRANSCRIPT = Notice(
    "no-transcript", "This video's page shows no transcript. If it offers one, open it and try again."
)
PAYWALL = Notice("paywall", "Only the opening of this article was there. Sign in to summarize all of it.")
CONSENT_WALL = Notice("consent-wall", "The page shows only a consent notice. Answer it in a browser and try again.")
BOT_WALL = Notice("bot-wall", "The site shows only a check for robots. Open the page in a browser and try again.")
NOT_FOUND = Notice("page-not-found", "The site says that this page does not exist. Check its address.")
FRAMES = Notice("frames", "This page keeps its text in a frame. Open the frame's own address and try again.")
NEEDS_BROWSER = Notice(
    "needs-browser", "Scripts fill in this page's text. Open it in a browser, and summarize it with the extension."
)
