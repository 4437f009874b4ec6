"""The words that checking a written sentence must know, in the first-class languages. All are folded."""

import re

# A summary uses these to speak of its source, so the source need not hold them.
FRAMING = {
    "en": "article page text author writer describes explains discusses argues claims says reports concludes covers "
    "evidence source support convincing weak strong unclear cites lacks offers overall researchers experts",
    "sv": "artikel artikeln sidan texten författaren beskriver förklarar hävdar påstående påståendet belägg bevis "
    "källa stöd övertygande svag stark oklart saknar handlar",
    "id": "artikel halaman teks penulis menjelaskan membahas menyatakan klaim bukti sumber mendukung meyakinkan "
    "lemah kuat",
    "zh": "本文 文章 作者 介绍 介紹 讨论 討論 说明 說明 指出 认为 認為 声称 聲稱 证据 證據 来源 來源 支持 缺乏 不足 "
    "充分 观点 觀點 说法 說法 主要 描述 解释 解釋 提供",
    "fa": "مقاله متن صفحه نویسنده توضیح بررسی ادعا شواهد مدرک منبع پشتیبانی ضعیف قوی کافی ارائه میکند میدهد",
}

# One and its kin are left out, since they are articles and pronouns too.
_COUNTING = (
    "two three four five six seven eight nine ten eleven twelve",
    "två tre fyra fem sex sju åtta nio tio elva tolv",
    "dua tiga empat lima enam tujuh delapan sembilan sepuluh sebelas",
    "دو سه چهار پنج شش هفت هشت",
)
NUMBER_WORDS = {word: str(value) for words in _COUNTING for value, word in enumerate(words.split(), 2)} | {
    word: word
    for word in (  # noqa: SIM905
        "thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty "
        "ninety hundred thousand million billion trillion dozen dozens hundreds thousands millions billions half twice "
        "tjugo trettio fyrtio femtio hundra tusen miljon miljoner miljard miljarder "
        "belas puluh ratus ribu juta miliar triliun بیست صد هزار میلیون میلیارد"
    ).split()
}
NUMBER = re.compile(r"\d+(?:[.,٫٬]\d+)*|[零二两兩三四五六七八九十百千万萬亿億]+")

NEGATION = re.compile(
    r"(?i)\b(?:not|no|never|none|neither|nor|cannot|without|inte|ej|aldrig|ingen|inga|inget|tidak|tak|bukan|belum"
    r"|نیست|نبود|نشد|نکرد|ندارد|هرگز)\b|n['’]t\b|\bنمی|没有|沒有|不是|不会|不會|不能|并未|並未|从未|從未"
)
