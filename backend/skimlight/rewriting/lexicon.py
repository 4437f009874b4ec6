"""The words that checking a written sentence must know, in five languages. All are in folded case."""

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
ONE = frozenset({"one", "en", "ett", "satu", "یک", "一"})
"""Numbers only before a word that the source counts, since they are articles and pronouns too."""
MAGNITUDES = {
    word: spellings.split()[0]
    for spellings in (
        "thousand k tusen ribu",
        "million mn miljon miljoner juta",
        "billion bn miljard miljarder miliar",
        "trillion tn triliun",
    )
    for word in spellings.split()
}
UNITS = frozenset("% μg mcg mg g kg t oz lb ml cl dl l mm cm m km ft ms s min h".split())  # noqa: SIM905
CURRENCY_NAMES = {"dollar": "$", "dollars": "$", "dolar": "$", "usd": "$", "euro": "€", "euros": "€", "eur": "€"}

# Written to link sentences, these are no names though they open one.
CONNECTIVES = frozenset(
    "additionally alternatively consequently finally furthermore importantly lastly meanwhile moreover "  # noqa: SIM905
    "nevertheless notably specifically summary ultimately "
    "dessutom samtidigt sammanfattningsvis slutligen vidare kesimpulannya ringkasan selain selanjutnya".split()
)

_SPACED_NEGATIONS = (
    "not|no|never|none|nobody|nothing|neither|nor|cannot|without"
    "|inte|ej|icke|aldrig|ingen|inga|inget|ingenting|varken|utan(?! också| även)"
    "|tidak|tak|bukan|belum|tanpa|jangan|tiada"
    # Persian negates a verb by putting ن before it.
    r"|هرگز|هیچ|بدون|ن(?:[یي]ست|بود|باید|باش|شد|شود|شوند|[کك]رد|[کك]ن[دن]|دار[دن]|داشت|داد|خواه|توان|گرفت|پذیرفت|رسید)\w*"
)
# Left out are words such as 不仅 (not only), 未来 (future) and 无论 (whatever).
_CHINESE_NEGATIONS = (
    "不(?![仅僅但断斷过過少久管论論错錯然]|同(?!意))|未(?![来來])|[无無](?![论論数數线線人])|[没沒]|[并並]非"
)
NEGATION = re.compile(rf"(?i)\b(?:{_SPACED_NEGATIONS})\b|n['’]t\b|\bنم[یي]|{_CHINESE_NEGATIONS}")
