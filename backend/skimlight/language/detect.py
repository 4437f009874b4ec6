"""Which language a text is in."""

import langdetect

langdetect.DetectorFactory.seed = 0


def detect_language(paragraphs: list[str], declared: str | None = None) -> str:
    try:
        return (
            str(langdetect.detect(" ".join(paragraphs)[:600])).replace("zh-cn", "zh-Hans").replace("zh-tw", "zh-Hant")
        )
    except langdetect.LangDetectException:
        return declared or "und"
