import tomllib
from pathlib import Path

from tests.summary.texts import text_of

ARTICLES = tomllib.loads(Path(__file__).with_name("articles.toml").read_text("utf-8"))["article"]


def article_text(article, *above):
    return text_of(*above, *article["text"].splitlines(), language=article["language"], title=article["title"])
