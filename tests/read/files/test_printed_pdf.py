"""Pages printed by Chromium, whose fonts and shaping no hand-made PDF imitates."""

import shutil
import subprocess

import pytest

from skimlight.read.pdf import read_pdf
from tests.browser.harness.browser import find_program
from tests.samples import PARAGRAPHS

TEXTS = {
    "en": " ".join(PARAGRAPHS),
    "fa": "شورای بندر در سال ۱۴۰۲ برای تعمیر اسکله (بخش شمالی) تصمیم گرفت و گزارش مهندسان را درباره هزینه آن شنید.",
    "hi": "बंदरगाह के बोर्ड ने पुराने घाट को ठीक करने के लिए मंगलवार को बैठक की और नाविकों से उनकी राय ली।",
    "th": "คณะกรรมการท่าเรือประชุมกันเมื่อวันอังคารเพื่อรับฟังผู้ใช้ท่าเรือเรื่องการซ่อมสะพานที่ปิดมาตั้งแต่ช่วงพายุ",
    "zh": "港务委员会星期二开会讨论北码头的去留，这座码头自冬季风暴以来一直关闭。多数渔民希望把钱用于疏浚航道。",
}


def has_font(language):
    fonts = shutil.which("fc-list") and subprocess.run(["fc-list", f":lang={language}"], capture_output=True).stdout
    return b"Noto" in (fonts or b"")


@pytest.mark.parametrize("language", TEXTS)
def test_justified_columns_give_back_their_text(language, tmp_path):
    if not has_font(language):
        pytest.skip(f"No Noto font for {language}")
    page, printed = tmp_path / "page.html", tmp_path / "page.pdf"
    paragraph = f"<p dir=auto lang={language} style='width: 17em; text-align: justify'>{TEXTS[language]}</p>"
    style = "font-family: Noto Sans, sans-serif; columns: 2; orphans: 9"
    page.write_text(f"<!doctype html><meta charset=utf-8><body style='{style}'>{paragraph}", encoding="utf-8")
    flags = ["--headless", "--no-sandbox", "--disable-background-networking", "--no-pdf-header-footer"]
    paths = [f"--user-data-dir={tmp_path / 'profile'}", f"--print-to-pdf={printed}", page.as_uri()]
    program = find_program("chromium", "chromium-browser", "google-chrome", "chrome")
    subprocess.run([program, *flags, *paths], capture_output=True, check=True, timeout=120)
    assert [block.text for block in read_pdf(printed.read_bytes()).blocks] == [TEXTS[language]]
