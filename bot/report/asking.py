"""Tell whether a comment asks the reporter for something, and whether the reporter's reply gives anything.

Taking a real answer for a nudge could close the issue of someone who did what was asked, while the opposite mistake
costs a maintainer a glance. So a reply gives nothing only if every word of it is accounted for.
"""

import re
from collections.abc import Iterable
from enum import Enum, auto

from bot.report import parse_report, phrases
from bot.report.phrases import Chinese, Phrase, Phrases
from bot.report.replies import ADDRESS, EVIDENCE, UNREAD_LETTER, unquoted, without

_LONGEST_NUDGE = 600
_LONGEST_QUESTION = 4000
_REST = r"(?:(?! (?:but|and|because|though|that it)\b)[^,;:.!?\n]){0,80}"
"""This is the rest of a clause."""
_CLAUSE_START = r"(?:^|(?<=[.!,:;\n*-] )|(?<=\n))(?:(?:and|also|then|first|just|so|now) )?"
_SUPPLY = (
    r"(?:provide|share|attach|post|paste|send|upload|include|add|give|show|tell|describe|explain|clarify|specify|fill"
    r"|complete|follow|list|run|try|check|confirm|verify|test|upgrade|update|reply|edit|elaborate|create|make|use)"
)
_DETAILS = (
    r"(?:info(?:rmation)?|details?|logs?|versions?|repro\w*|examples?|scripts?|snippets?|steps|traceback|stack ?trace"
    r"|output|config\w*|code|screenshots?|context|m[rw]e|mcve)"
)

ASKS = Phrases(
    question=Phrase(r"\w++[^\w\n]{0,3}[?？؟]", "Which GPU is that?", "Is it `False`?", unlike=["It is fixed."]),
    unmarked_question=Phrase(
        rf"(?:can|could|would|will) you|(?:would|do) you mind|{_CLAUSE_START}(?:(?:do|did|have|are) you"
        r"|(?:what|which)(?: \w+){0,3} (?:is|are|do|did) (?:you|your|this|that)|what's your)",
        "could you send the file",
        "Thanks. Which driver do you have",
    ),
    please=Phrase(
        rf"(?:please|pls|plz|kindly),? (?:\w+ )?{_SUPPLY}|let (?:me|us) know|report back|{_DETAILS},? please",
        "Please also attach the log.",
        "Logs, please.",
        unlike=["Please be patient.", "Please note that we are away."],
    ),
    order=Phrase(
        rf"{_CLAUSE_START}{_SUPPLY} (?!is|was|of|for|fails?)\S+", "Try the nightly.", unlike=["I will try it."]
    ),
    need=Phrase(
        rf"(?:needs?|needed|requires?|missing|without|waiting (?:for|on)|(?:help|helpful|useful"
        rf"|good|great) to (?:have|see)"
        rf"|like to see) (?:\w+ ){{0,4}}{_DETAILS}"
        rf"|{_DETAILS} (?:\w+ ){{0,3}}(?:would (?:\w+ )?(?:help|be \w+)|needed|required)"
        r"|(?:need|like|help|helpful|useful) to know|need (?:your|you to)",
        "We need a small example.",
        "The full log would help.",
        unlike=["We need to fix this."],
    ),
    zh_asks=Chinese(
        "[吗呢]|请你?(?:提供|贴|补充|附|给|发|上传|确认|尝?试|问)|麻烦|能否|试试|(?:提供|贴|发|补充)一?下",
        "请提供日志",
        "麻煩貼一下",
    ),
)
ASKS_YES_OR_NO = Phrases(
    closed_question=Phrase(
        rf"{_CLAUSE_START}(?:do|does|did|is|are|was|were|has|have)(?:n't)?|(?<=\? )(?:does|did|is|are)",
        "Thanks. Does it happen on the CPU?",
        unlike=["Which version do you have?"],
    ),
    trial=Phrase(
        r"try|tried|check|confirm|verify|(?:re)?test|upgrad\w+|updat(?:e|ing) (?:to|your)|still|whether|(?:know|see) if"
        r"|you reproduce|any (?:updates?|news|luck)",
        "Please try the nightly.",
        unlike=["Please attach the log."],
    ),
    zh_trial=Chinese("吗|是否|试|确认", "请试试新版本"),
)

NUDGE = Phrases(
    any_news=Phrase(
        r"(?:any|an|no|some|(?:what's|what is) the(?: \w+)?) (?:new |further |more )?"
        r"(?:updates?|news|progress|eta|status|luck|ideas?|solutions?|fix(?:es)?|workarounds?|help"
        r"|response|reply|answer"
        rf"|thoughts|movement|word|plans?|timeline|suggestions?)(?: (?:on|about|regarding|for|with|to) {_REST})?"
        r"|(?:updates?|news|status|progress|eta)(?= ?(?:\?|please|pls|on this))|anything new",
        "Any update on the frozen window?",
        "news?",
        unlike=["The update broke it."],
    ),
    bump=Phrase(
        r"(?:(?:gentle|friendly|kind) )?(?:bump(?:ing)?|ping(?:ing)?|remind(?:er|ing)|nudge)|^\W*up\W*$|\+1"
        r"|follow(?:ing)?[ -]up|(?:checking|check) (?:in|back)|circling back|touching base",
        "Friendly ping",
        "+1",
    ),
    anyone=Phrase(
        r"(?:any|some|no) ?(?:one|body)(?: (?:had a chance|been able|going) to \w+)?"
        r"|(?:look(?:ed|ing)?|work(?:ed|ing)?) (?:at|into|on) (?:this|it)(?: issue)?(?= ?(?:\?|yet|please|soon))"
        r"|(?:take|have) a look|(?:had|get|got) (?:a |the )?(?:chance|time)",
        "Has anybody looked into this?",
    ),
    when=Phrase(
        rf"(?:when (?:will|can|is|are|do)|how (?:much )?long(?:er)?|(?:is|has|was|will) (?:this|it) (?:be |been |being "
        rf"|going to be |getting )?(?:fixed|solved|resolved|addressed)|where (?:are|do) we|how(?:'s"
        rf"| is) (?:it|this)) ?{_REST}"
        r"|(?:project|repo\w*) (?:still )?(?:dead|alive|abandoned|maintained|active)",
        "When will this be fixed?",
        "Is this project dead?",
    ),
    waiting=Phrase(
        rf"(?:still|been|I'm|I am|we're|we are) (?:waiting|stuck|blocked|hoping)(?: for {_REST})?"
        rf"|looking forward {_REST}"
        r"|(?:it's|it has|has) been (?:\w+ ){0,3}(?:days?|weeks?|months?|years?|while|ages)",
        "I am still waiting for a reply.",
        "It's been 3 weeks.",
    ),
    plea=Phrase(
        r"(?:please|pls|plz) (?:help|fix|respond|reply|answer|advise|look)|help (?:me|us|please)"
        r"|need (?:this|help|a fix)"
        r"|urgent(?:ly)?|asap|deadline|block(?:ing|er|s)|(?:do not|don't|dont) close|not stale|keep (?:\w+ ){0,2}open",
        "Please help, it is urgent.",
        "Not stale.",
    ),
    promise=Phrase(
        r"(?:(?:I|we)(?:'ll| will| shall|'m going to| am going to)|^\W*will|(?<=[,.!] )will|let me) (?:\w+ )?"
        rf"(?:get|come|send|check|try|look|provide|post|share|update|add|do|upload|attach|report"
        rf"|reply|test|prepare|make) ?{_REST}"
        r"|(?:haven't|have not|didn't|did not) (?:had|have|found) (?:the |a )?(?:time|chance)|working on it"
        r"|give me (?:\w+ ){1,3}(?:days?|weeks?|time|moment)",
        "I'll send the log tomorrow.",
        "Ok, will do.",
        unlike=["It will check the port."],
    ),
    me_too=Phrase(r"me too|same here", "Same here"),
    abroad=Phrase(
        r"(?:alguna|alguma|hay) (?:novedad|noticia|actualización|novidade|atualização)\w*|(?:des nouvelles|du nouveau)"
        r"|gibt es (?:\w+ )?(?:neuigkeiten|neues|updates?)|(?:есть )?(?:какие-\w+ )?новости"
        r"|進捗(?:は)?(?:どう|いかが)ですか",
        "¿Alguna novedad?",
        "Есть новости?",
    ),
    zh_nudge=Chinese(
        "(?:请问)?(?:有没有|有)?(?:什么|任何)?新?的?(?:进展|更新|消息)了?[吗么没？?]|有人[^，。]{0,6}吗|[顶頂]一?下|催一?下|求助|在吗"
        "|同问"
        "|解决了[吗么没]|什么时候[^，。]{0,8}|(?:稍后|晚点|明天|回头)[^，。]{0,10}",
        "请问有进展吗",
        "頂一下",
    ),
)
VERDICT = Phrases(
    yes_or_no=Phrase(
        rf"{_CLAUSE_START}(?:yes|yeah|yep|yup|no|nope|correct|exactly)(?= ?(?:[,.!]|$|it|I))", "Yes.", "No, it is"
    ),
    persists=Phrase(
        r"still (?:(?:an?|the|this|have|having|get|getting|see|seeing|facing|same|not|does not|doesn't) ){0,4}"
        r"(?:happen\w*|occur\w*|broken|fail\w*|crash\w*|hang\w*|there|present|relevant|valid"
        r"|exists?|work\w*|issue|problem"
        r"|error|bug|this|it)|persists|same (?:issue|problem|error|thing|result)|no (?:luck|change|difference)"
        r"|(?:doesn't|didn't|not) (?:work|help)\w*",
        "Still the same error.",
    ),
    zh_verdict=Chinese("还是(?:不行|一样|这样)|是的|不是|不行", "还是不行"),
)
TO_THE_POINT = Phrases(
    hands_over=Phrase(
        r"here(?:'s| is| are| you| it is| they)|attach\w+|uploaded|updated|edited|added|pasted|posted|sent|provided"
        r"|above|below|done|already|^here\W*$",
        "Here you are.",
        "I updated the report.",
    ),
    cannot_give=Phrase(
        r"(?:no|not|n't|without)(?: \w+){0,3} (?:errors?|logs?|traceback|output|message)|(?:don't"
        r"|do not|dont) (?:know|have"
        r"|understand)|not sure|no idea(?! when)|(?:can't|cannot|can not|unable to"
        r"|not allowed to) (?:share|find|give|provide|post)"
        r"|private|confidential|proprietary",
        "There is no error message.",
        "I cannot share the data.",
    ),
    asks_how=Phrase(
        r"(?:how|where) (?:do|can|should|would) I|how to|what (?:is that|do you (?:mean|need))"
        rf"|(?:what|which) (?:\w+ ){{0,2}}(?:{_DETAILS}|file|command)",
        "Where do I find that?",
    ),
    setup=Phrase(
        r"windows|linux|ubuntu|debian|mac\w*|wsl|python|unity|conda|docker|colab|pip|[cg]pu|cuda|latest|newest|nightly"
        r"|master|defaults?|versions?|install\w*|(?:up|down)graded|us(?:e|ed|ing)|ran|runs?|running"
        r"|tried|tested|repro\w*",
        "I use the latest one.",
    ),
    circumstances=Phrase(
        r"only|whenever|every time|(?:happens|occurs|appears|fails|crashes|hangs) (?:\w+ )?(?:when"
        r"|if|after|on|with|in|at"
        r"|during)|it (?:says|prints|shows)|(?:when|after|if) I",
        "It only happens with two cameras.",
    ),
    outcome=Phrase(
        r"works|worked|(?:it|that) (?:is|was) (?:back|gone|my \w+)"
        r"|(?:(?:re)?solved|(?<!get this )fixed)(?![^.!\n]{0,20}\?)"
        r"|never ?mind|figured|can (?:be )?closed?",
        "Never mind, it works.",
        "This is fixed.",
        unlike=["Fixed yet?"],
    ),
    zh_point=Chinese("报错|错误|版本|系统|日志|代码|复现|已|如下|怎么|哪|不知道", "没有报错", "怎麼查看"),
)
# These words say nothing of a problem, however they are put together.
_SMALL_TALK = """
a about advance again ah all alright also am an and any anything anyway apologies appreciate appreciated are
as at away back be been best bit bug busy but by can could day days dear delay did do does else even ever
everyone few fix fixed folks for friday from get going good got guys has have hello help here hey hi hmm
holiday hope hopefully how i i'd i'm i've if important in into is issue it it's its just kind kindly know
late later let long look looked looking lot love maintainers matter maybe me moment monday month months more
morning much my need needed news next noted now of oh ok okay on one open our out please pls plz problem
quick really regarding regards reply response said see since so some soon sorry status still sure team that
the there this ticket time to today tomorrow too understood update updates us vacation very wait waiting was
we week weekend weeks well what will with wondering working would yet you your 好的 你好 您好 请问 大佬
"""
_SMALL_WORDS = frozenset(_SMALL_TALK.split())
_WORD = re.compile(r"[^\W_]+(?:'\w+)?")
_PERIOD = re.compile(r"\b\d{1,3} ?(?:hour|day|week|month|year)s?\b", re.I)
_TECHNICAL = re.compile(r"\d|`|[a-z][_=/\\][a-z]|\w\(|[a-z]\.(?:py|ya?ml|json|txt|log|cs)\b", re.I)
# Mail programs end a reply with the line that introduces what it quotes, or with a signature.
_MAIL_ENDING = re.compile(r"^(?:On [^\n]{5,200}\n?[^\n]{0,100}wrote:|Sent from my \w+)\s*$", re.M)
_EMOJI_CODE = re.compile(r":[\w+-]{1,30}:")
_ANSWER_IN_SMALL_WORDS = re.compile(
    r"^\W*(?:(?:it|I|we) (?:is|was|does|did|do|am|have|can)\W*$|(?:the|all|on|in|since|with) )", re.I
)


class Reply(Enum):
    """This says what a reply to a question amounts to."""

    ANSWER = auto()
    """It gives something, or may well."""
    VERDICT = auto()
    """It says no more than yes, no or "it still happens", which answers only some questions."""
    NOTHING = auto()
    """It only asks for news, promises an answer, or is polite."""
    NUDGE_AND_MORE = auto()
    """It asks for news, among words that we cannot judge."""
    UNCLEAR = auto()
    """We cannot judge its words."""


def asks_for_something(prose: str) -> bool:
    """Return whether the text puts a question or a request. It should come without its code blocks."""
    return bool(ASKS.search(_as_asked(prose)))


def asks_yes_or_no(questions: Iterable[str]) -> bool:
    """Return whether a bare "yes" or "it still happens" could answer one of these questions."""
    return any(ASKS_YES_OR_NO.search(_as_asked(question)) for question in questions)


def read_reply(reply: str) -> Reply:
    """Return what the reply amounts to. What it quotes is left out."""
    text = _EMOJI_CODE.sub("", _MAIL_ENDING.sub("", unquoted(reply))).replace("’", "'").strip()
    if len(text) > _LONGEST_NUDGE or EVIDENCE.search(text) or ADDRESS.search(text):
        return Reply.ANSWER
    report = parse_report("", text)
    if report.errors or report.environment.facts:
        return Reply.ANSWER
    rest = _PERIOD.sub("", without(text, NUDGE, phrases.THANKS, keep_punctuation=True))
    if _TECHNICAL.search(rest) or TO_THE_POINT.search(rest) or UNREAD_LETTER.search(rest):
        return Reply.ANSWER
    words = _WORD.findall(without(rest, VERDICT, keep_punctuation=True).lower())
    if not _SMALL_WORDS.issuperset(words):
        return Reply.NUDGE_AND_MORE if NUDGE.search(text) else Reply.UNCLEAR
    if VERDICT.search(rest):
        return Reply.VERDICT
    # Small words alone can still make an answer, as in "it is" or "the next one".
    is_statement = _ANSWER_IN_SMALL_WORDS.search(rest) and not NUDGE.search(text)
    return Reply.UNCLEAR if is_statement else Reply.NOTHING


def _as_asked(prose: str) -> str:
    return ADDRESS.sub("link", unquoted(prose)[:_LONGEST_QUESTION])
