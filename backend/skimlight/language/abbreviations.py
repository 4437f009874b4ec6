"""Abbreviations that sentencex lacks, in lower case and without their last full stop."""


def _listed(**languages: str) -> dict[str, frozenset[str]]:
    return {language: frozenset(words.split()) for language, words in languages.items()}


# Something always follows these, so they never end a sentence.
NEVER_LAST = _listed(
    en="approx ca cf e.g i.e viz vs mr mrs ms dr prof rev sen rep gov lt col sgt capt mt incl excl esp",
    sv="t.ex bl.a d.v.s dvs s.k p.g.a pga fr.o.m t.o.m f.d ca kl jfr inkl exkl resp enl ang ev tf dr prof t.v m.a.o",
    id="prof dr drs dra ir h hj kh jl jln rp pt cv no sdr bpk yth kab kec kel mr mrs st tgl hlm a.n u.p s.d "
    "letjen mayjen brigjen kol kapt pol kombes irjen komjen kompol akbp akp iptu moh muh",
    fa="ه ص ج ق.م ه.ش ه.ق",
    hu="kb pl ill ún dr",
)
NEVER_LAST["ms"] = NEVER_LAST["id"]

# These go on into a number, in any language.
BEFORE_NUMBER = frozenset(
    "abs art bd bet ch chap dir eq eqs fig figs hal kap no nos nr p pp para prop ref s sec sect sid skr st tab tel vol "  # noqa: SIM905
    "jan feb apr aug sep sept oct okt nov dec".split()
)

# These languages write "19th" as "19.".
ORDINAL_BY_FULL_STOP = frozenset("cs da de et fi hr hu is lv no pl sk sl sr tr".split())  # noqa: SIM905

# These go on a time such as "2 a.m.".
AFTER_TIME = frozenset(
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday Eastern Central Pacific ET CT PT EST EDT CST CDT PST PDT "  # noqa: SIM905
    "GMT BST CET UTC Jan Feb March April June July Aug Sept Oct Nov Dec".split()
)
