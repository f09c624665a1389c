"""The words around a term that show its sense.

A BEFORE pattern is searched in the text that ends at the term, and an AFTER pattern is matched
at the start of the text that follows it. Both see single spaces only. A BACKWARDS pattern is
matched on the text before, reversed: it rules out most places before a slow search is tried.
"""

import re


def _any(words: str) -> str:
    return "(?:" + "|".join(words.split()) + ")"


_CAPITALISED = r"[A-Z][\w’'-]*"
_INITIALS = r"(?:[A-Z]\. ?){1,3}"
_PERSON = rf"(?:{_INITIALS}|{_CAPITALISED} ){{0,3}}?{_CAPITALISED}"
_LINK = r"(?:of the|of|for the|for|and|&)"
# Words that open a sentence or a heading, and so have a capital without being part of a name.
_NOT_NAME = _any(
    """The A An In On At By To As If It He She They We I This That These Those But And Or
    For From With When Where While Both Each Every Any No All Some Many Most Under After
    Before Since His Her Their There Is Was Are Mr Mrs Ms Miss Shri Smt Dr"""
)
_NAME_WORD = rf"(?!{_NOT_NAME}\b){_CAPITALISED}"
VERSUS = r"(?:v|vs|V|Vs|VS|versus|Versus|-v-)"

TITLE = _any(
    """Mr Mrs Ms Miss Mx Dr Prof Professor Shri Sri Smt Shrimati Kumari Sir Dame Lord Lady
    Judge Justice Justices JUSTICE Rep Sen Senator Rev Constable Sergeant Inspector Captain
    Colonel PC DC DS WPC Officer"""
)
JUDGE_SUFFIX = r"(?:J|JJ|LJ|LJJ|CJ|LCJ|JSC|PSC|DPSC|MR|LC|V-?C|P|C\. ?J|L\. ?J|M\. ?R)s?\b"

BENCH_AFTER_HONORIFIC = re.compile(
    rf"\.? (?:(?i:(?:chief |lord |lady )?justice|judge|recorder)\b|{_PERSON},? {JUDGE_SUFFIX}"
    r"(?!\.? ?[A-Z]\.)(?!\.? (?!The\b|In\b|He\b|She\b|It\b)[A-Z][a-z]))"
)
BENCH_AFTER_KNIGHT = re.compile(
    rf" {_PERSON},? (?:\(|{_any('said observed held stated put explained delivering giving')}\b"
    r"|(?:['’]s )?(?:judgment|speech|opinion)|in [A-Z]|(?:at|in) (?:pp?|paras?)\b|sitting|agree)"
)
BENCH_BEFORE_KNIGHT = re.compile(r"\b(?:per|(?:judgment|speech|dictum|words) of|LJJ? and) $")
BENCH_AFTER_PRONOUN = re.compile(
    r" (?:(?i:lordships?|ladyship|honou?r,? judge)|Honou?r|HONOU?R|Worship|Lords?hip)\b"
)
BENCH_BEFORE_SIBLING = re.compile(r"(?i:\b(?:learned|esteemed|noble) $)")
OUR = re.compile(r"\b(?:[Mm]y|[Oo]ur) $")
BENCH_AFTER_SIBLING = re.compile(rf",? (?:(?i:judges?|justices?)\b|{_PERSON},? {JUDGE_SUFFIX})")
ROYAL_AFTER = re.compile(r" (?:of [A-Z]|[A-Z][a-z])")

NAME_BEFORE = re.compile(
    rf"(?:\b{TITLE}\.? (?:{_INITIALS}|{_NAME_WORD} ){{0,2}}|(?<![\w.]){_INITIALS})$"
)
NAME_AFTER = re.compile(rf"(?:, ?| )(?:{JUDGE_SUFFIX}(?!\.? ?[A-Z]\.)|QC\b|KC\b)")
PREVIOUS_NAME_WORD = re.compile(rf"\b({_NAME_WORD}) $")
NEXT_NAME_WORD = re.compile(rf" ({_NAME_WORD})")
INITIALS_BEFORE = re.compile(r"(?<![\w.])(?!U\. ?[SK]\.)(?:[A-Z]\. ?){2,3}$")
# With one of these a term still speaks of the country or group: "the French Government".
DESCRIBED = frozenset(
    """Government Governments Embassy Consulate Parliament President Prime Minister Foreign
    Law Laws Undivided Joint Family Community Communities Citizen Citizens Citizenship
    National Nationals Republic Ambassador Temple Candidates Candidate Certificate Women
    Men Orthodox Black White Personal Religion Faith Authorities State States Kingdom
    People Territory Emir King Queen Nation City Island Islands Province Coast North South
    East West""".split()
)
HEAD_BEFORE = re.compile(
    r"(?:[^.?!] (?=\w+ (?:of|for) )|\b[A-Z][a-z]+ (?:of |on |of the |and )?(?=\w+ in ))"
    r"(?!(?:Courts?|Tribunal|Commission|Office) in )([A-Z][a-z]+) (?:of|for|in) (?:the )?$"
)
HEAD_BACKWARDS = re.compile(r" (?:eht )?(?:fo|rof|ni) [a-z]+[A-Z]")
TITLE_GOES_ON = re.compile(r" [A-Z][a-z]+ (?:of|and) [A-Z][a-z]")
US_STATE_AFTER = re.compile(
    r", (?:Alabama|Arkansas|California|Connecticut|Florida|Illinois|Indiana|Iowa|Kansas|Kentucky"
    r"|Maine|Michigan|Minnesota|Mississippi|Missouri|Nebraska|New (?:Hampshire|York)|Ohio|Oregon"
    r"|Pennsylvania|Tennessee|Texas|Vermont|Virginia|Wisconsin)\b"
)
PLACE_BEFORE = re.compile(
    r"(?i:\b(?:in|from|into|left|leave|entered|visited|via|outside|within|throughout"
    r"|(?:citizens?|nationals?|government|kingdom|state|laws?|people|resident) of"
    r"|(?:return|deport|remov|extradit|travel|mov|fl[eo]|went|go|back|sent|emigrat)\w*"
    r"(?: him| her| them)? to) (?:the )?)$"
)
BELIEVER_BEFORE = re.compile(r"(?i:\b(?:a|an|the|is|was|are|were|devout|practising|non)[ -])$")

CASE_BEFORE = re.compile(rf"[\s\[]{VERSUS}\.? (?:[Tt]he )?(?:{_CAPITALISED} (?:{_LINK} )?){{0,4}}$")
# What follows a term is no part of its name, unless it starts so.
NAME_MAY_GO_ON = re.compile(
    r"(?:['’]s)?[.)]*,?(?:[ -]tax)? (?:(?:of|for|the|and|against|others|another|ors|anr)[.)]* )*"
    r"(?:\(?(?:[A-Z&]|plc)|-?v|ex )"
)
CASE_AFTER = re.compile(
    rf"\.?(?: (?:{_LINK} )?\(?{_NAME_WORD}\)?){{0,4}}(?: (?:&|and) (?i:ors|anr|others|another)\.?)?"
    rf"\)? (?:{VERSUS}\.? [A-Z]|ex rel\b)"
)
ANONYMISED_CASE_BEFORE = re.compile(r"\b[A-Z]{1,3} \($")
REPORT_BEFORE = re.compile(r"(?<![\d,$])\d{1,3} $")
REPORT_AFTER = re.compile(
    r"\.?(?: ?\d| ?\$| ?C\b| ?S\.? ?C\b| ?(?:App|Code)\b| dollars?\b| ?[_–—-]{2}|,? at \d)"
)

_INSTRUMENT = _any(
    """Acts? Code Order Ordinance Regulations? Rules Bill Convention Treaty Directive
    Protocol Constitution Agreement Charter Scheme Reports? Journal Review Times Gazette
    Dictionary Chronicle News Herald Express Quarterly Lectures"""
)
_BODY = _any(
    """Ltds? Limited Inc LLC LLP [Pp]lc PLC Co Company Corp Corporation Pvt Bank Airways
    Airlines Railways? Insurance Industries Holdings Trust Association Society Institute
    University College School Hospital Council Commission Committee Board Authority Agency
    Office Service Department Ministry Court Courts Tribunal Chamber Union League Party
    Congress Federation Centre Center Unit Club Museum Library Church Street Road Square
    Avenue Lane House Hotel Foundation Attorney Attorneys Commissioner Treasury Army Navy
    Force Police Group Organi[sz]ation Assembly Commr Comr Conference Project Assns?
    Steelworkers Brothers Sons Mills Works Stores Fund Mission Exchange"""
)
_REST_OF_NAME = (
    rf"(?:['’]s)?\)?(?: (?:(?:of|and|&|against) )?\(?{_NAME_WORD}\)?){{0,5}}?(?:[ -]tax)?"
)
INSTRUMENT_AFTER = re.compile(rf"{_REST_OF_NAME} {_INSTRUMENT}\b")
BODY_AFTER = re.compile(
    rf"(?:['’]s)?\)?(?: (?:& |(?<=ing )and )?\(?{_NAME_WORD}\)?){{0,4}}?"
    rf"(?: &| and(?= Co)|\.?,(?= (?:Inc|Ltd)))? \(?{_BODY}\b"
)
_OF = (
    rf"\.?(?: {_NAME_WORD})? (?:of|for|on|against|[Rr]elating to) (?:the )?"
    rf"(?:{_NAME_WORD} (?:of |and )?){{0,3}}$"
)
OF_BACKWARDS = re.compile(
    r" (?:(?:dna )?\S*[A-Z] ){0,3}(?:eht )?(?:fo|rof|no|tsniaga|ot) \S*(?:[A-Z]|gnitaler|clp)"
)
INSTRUMENT_BEFORE = re.compile(rf"\b{_INSTRUMENT}{_OF}")
BODY_BEFORE = re.compile(rf"\b(?:{_BODY}|General|Justice){_OF}")
FIRM_BEFORE = re.compile(rf"(?:\b{_NAME_WORD} (?:&|and)|\bM/[sS]\.?(?: {_NAME_WORD})*) $")

YEAR_AFTER = re.compile(r",?\s+(?:of\s+)?(?:18|19|20)\d\d\b")
LANGUAGE_BEFORE = re.compile(
    r"(?i:\b(?:speaks?|spoke|spoken|speaking|fluent|read|learn\w*|in|into"
    r"|translat\w+ from|plain|ordinary) (?:no |little |only |some |in )?)$"
)
LANGUAGE_AFTER = re.compile(
    r"[ -](?:language|text|version|translation|word|phrase|term|speak|interpreter|dictionary"
    r"|class|lesson)"
)
NO_NOUN_AFTER = re.compile(r"[.,;:)]|$| (?:and|or|by|as|to|with|which|is|was|the|on|at|in)\b")

_PEOPLE = _any(
    """\\w*m[ae]n appearance persons? people peoples males? females? child children boys?
    girls? youths? teenagers? famil(?:y|ies) parents? mothers? fathers? couples? wife
    husband employees? workers? staff colleagues? applicants? candidates? claimants?
    complainants? appellants? respondents? plaintiffs? defendants? petitioners? victims?
    suspects? offenders? prisoners? inmates? officers? police\\w* jurors? jury juries
    venire\\w* panel(?:ists?)? students? pupils? teachers? schools? voters? votes?
    citizens? residents? tenants? customers? passengers? drivers? nurses? doctors?
    managers? supervisors? comparators? counterparts? individuals? communit(?:y|ies)
    populations? neighbou?r(?:hood)?s? minorit(?:y|ies) majority races? racial ethnic\\w*
    origin descent heritage ancestry skin(?:ned)? complexion Americans? Britons? groups?
    tribes? inhabitants? farmers? settlers? friends? witness(?:es)? members? lady ladies
    guys? kids? adults? owners? motorists? soldiers? lawyers? barristers? solicitors?
    firefighters? immigrants? migrants? co-?workers? congregation"""
)
_MODIFIER = (
    r"(?:,| or| and|/)? ?(?i:black|white|asian|hispanic|minority|young|older|elderly|working|middle"
    r"|class|british|african|caribbean|prospective|potential|job|senior|gay|school|and|or)"
)
PEOPLE_AFTER = re.compile(rf"(?:{_MODIFIER}){{0,3}}[ -](?i:{_PEOPLE})\b")
PEOPLE_BEFORE = re.compile(
    rf"(?i:\b(?:he|she|I|who|whom|they|we|{_PEOPLE}|{TITLE}\.? \w+) "
    r"(?:is|was|am|are|were|being|had been|(?:identif|describ)\w+ (?:\w+ )?as)"
    r" (?:not |also |all |both |either |predominantly |mostly )?(?:(?:black|white) (?:and|or) )?"
    r"|\b(?:for|of|by) being |\bnon[ -]?|\b(?:asian|hispanic|negro|latino),? (?:and |or )?)$"
)
RACES_AFTER = re.compile(r"(?:,|,? and|,? or) (?i:asian|hispanic|negro|latino|minority ethnic)")

GOODS = re.compile(
    r"(?i:\b(?:drugs?|narcotics?|cocaine|heroin|cannabis|marijuana|opium|methamphetamine|substances?"
    r"|arms|firearms?|weapons?|guns?|wildlife|ivory|goods|licen[cs]es?|permits?|currency|gold"
    r"|liquor|tobacco|trade ?marks?|stolen|counterfeit|litigation|shares|contraband)\b)"
)
TRAFFICKED_PEOPLE = re.compile(
    r"(?i:\b(?:humans?|people|persons|wom[ae]n|girls?|child|children|victims?|sex\w*|slavery"
    r"|servitude|prostitution|exploitation|labou?r)\b)"
)

# These look at a whole document, in folded form.
AMERICAN_DOCUMENT = re.compile(
    r" (?:atlanta|savannah|state of georgia|court of georgia|georgia supreme|u s c|ga app|ga code"
    r"|fourteenth amendment|district of georgia|alabama|florida|texas|carolina|tennessee"
    r"|county georgia|georgia legislature|us state|u s state|(?:fifth|eleventh) circuit) "
)
CAUCASUS_DOCUMENT = re.compile(r" (?:tbilisi|republic of georgia|abkhazia|ossetia|caucasus) ")
TRIBAL_DOCUMENT = re.compile(
    r" (?:indian (?:tribes?|reservations?|country|affairs|lands)|american indians?) "
)
