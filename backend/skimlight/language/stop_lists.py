"""Where our stop words differ from those of stopwordsiso."""

# Its English list also drops words such as "system", "world" and "research".
ENGLISH = """
a an the this that these those such same other others another each every either neither both all any some no none
few many much more most less least several own enough
i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she her hers herself
it its itself they them their theirs themselves one ones someone something somebody anyone anything anybody everyone
everything everybody nobody nothing who whom whose which what whatever whichever whoever when whenever where wherever
why how
am is are was were be been being have has had having do does did doing done can cannot could may might must shall should
will would ought get gets got getting let lets say says said saying
i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll he's he'd he'll she's she'd she'll it's it'll
they're they've they'd they'll that's there's here's what's who's let's isn't aren't wasn't weren't hasn't haven't
hadn't don't doesn't didn't can't couldn't won't wouldn't shouldn't mustn't s t
about above according across after against along amid among around as at before behind below beneath beside besides
between beyond by despite down during except for from in including inside into like near of off on onto out outside
over per since than through throughout till to toward towards under unlike until up upon versus via vs with within
without
and but or nor so yet if unless because although though while whereas whether however therefore thus hence moreover
furthermore meanwhile nevertheless nonetheless otherwise instead
not yes also too very quite rather just only even still already again ever never always often sometimes usually now then
once here there else almost perhaps maybe really actually simply well away ago soon together indeed
mr mrs ms dr etc e.g i.e et al
"""

ADDED = {
    "zh": "這 這個 這些 這樣 個 們 我們 他們 你們 來 說 為 與 對 從 於 時 後 將 會 還"
    " 並 讓 該 過 著 卻 沒有 已經 因為 雖然 什麼 没有 已经 可能 表示 认为 認為",
    "fa": "شدهاند کردهاند دادهاند گفتهاند میشود میشوند میکند میکنند میدهد میتواند میتوان میباشد افزود وی",
    "sv": "hela hos per både sen kring dessutom däremot samt hen",
}
REMOVED = {"zh": "区 人 大 小 光 点 管"}
"""These are more often a part of a name."""

BEFORE_NOUNS = {
    "en": "the a an your their our my its his of for with in on",
    "da": "en et sin sit sine af med på til fra i",
    "de": "ein eine einen einem einer eines des dem den im am zum zur vom für mit von",
    "es": "el la los las un una del al su sus de en con por",
    "fa": "این در از به با برای",
    "fr": "le la les un une des du au aux son sa ses leur cette en",
    "id": "di ke dari pada para sebuah dalam oleh tentang sebagai",
    "it": "il lo la i gli le un una del della dei delle al alla nel nella",
    "ja": "の",
    "nb": "en et sin sitt sine av med på til fra i",
    "nl": "de het een van voor met in op",
    "pl": "w na z do o od dla po przez",
    "pt": "o a os as um uma do da dos das no na de em",
    "ru": "в на с для о от по из к",
    "sv": "en ett sin sitt sina av med på till från i för",
    "zh": "的 个 個 种 種 对 對 与 與",
}
"""Articles, possessives and prepositions. With the next two lists, they tell nouns from verbs without a tagger."""

BEFORE_VERBS = {
    "en": "to will would can could should must may might not don't doesn't didn't i we you they he she who it",
    "da": "at skal kan vil ikke jeg vi han hun man der som har",
    "de": "zu er wir ich man es nicht",
    "es": "se no que le me nos ha han había puede",
    "fr": "il elle ils on nous vous je qui ne se a ont été",
    "id": "akan untuk telah sudah dapat bisa tidak tak harus belum sedang yang ia dia kami mereka",
    "it": "si non che ha hanno può",
    "nb": "å skal kan vil ikke jeg vi han hun man som har",
    "nl": "te hij we ik je niet",
    "pl": "nie się",
    "pt": "se não que foi vai pode",
    "ru": "не он она они мы я",
    "sv": "att ska skulle kan kunde vill måste bör inte jag vi han hon man som har",
    "zh": "将 將 要 不 会 會 能 可以 已经 已經 正在 已 也 都 还 還 就 并 並 被 他 她",
}

AFTER_VERBS = {
    "en": "the a an your their our my its his her",
    "de": "sich er man wir ich",
    "es": "el la los las un una su",
    "fa": "کرد کرده کردند کند کنند داد داده دارد گرفت گرفته شد شده شود",
    "fr": "le la les un une pas",
    "id": "bahwa",
    "it": "il lo la gli un una",
    "ja": "し する さ せ て た",
    "pl": "się że",
    "pt": "o os um uma",
    "sv": "sig inte han hon vi jag man",
    "zh": "了 着 著 过 過",
}

PREFIXES = frozenset("一有中大小多非无無新老高全")
"""Chinese stop words that, before another single character, are the start of a word that ICU does not know."""

ACRONYMS = frozenset({"US", "WHO", "IT"})
"""Spelled like stop words, and told from them by their capitals."""
