"""The words that show a feature request, a question or a bug report. `bot.report.bug_or_request` weighs them.

They are written as those in `bot.report.phrases` are, and the same test runs their examples.
"""

from bot.report.phrases import Chinese, Phrase, Phrases

# What a kind is called in a label, an issue type, a tag in a title, or the answer to a form's question.

FEATURE_NAME = Phrases(
    feature=Phrase(
        r"(?:(?:new|doc\w{0,10}|request a) )?feat(?:ure)?"
        r"(?:[ _/-]?(?:req\w{0,5}|proposal|suggestion|idea|improvement))?",
        "Feature Request",
        "feat",
    ),
    other_names=Phrase(
        r"(?:enhancement|improvement|proposal|suggestion|idea|request)s?|wish(?:list)?|rf[ce]|fr", "Idea"
    ),
    in_chinese=Chinese("新?功能(?:请求|建议|需求)|新功能|新特性|需求|建议", "功能建議"),
)
QUESTION_NAME = Phrases(
    question=Phrase(r"(?:ask a |usage |general )?questions?|q&a|q|qst|usage|support|help|how[ -]?to", "Question"),
    in_chinese=Chinese("提问|咨询|求助|请教|疑问", "求助"),
)
BUG_NAME = Phrases(
    bug=Phrase(r"(?:report a |(?!not|no )\w{1,20} )?bugs?(?:[ _-]?report)?|crash|regression|defect", "Viewer bug"),
    in_chinese=Chinese("缺陷|错误报告", "錯誤報告"),
)

# The headings of issue templates.

FEATURE_HEADING = Phrases(
    names_it=Phrase(
        r"(?:the |new )?feature(?: request| description| proposal)?\W*$|is your feature|the feature, motivation",
        "Feature request",
        unlike=["Feature maps are empty"],
    ),
    describe_it=Phrase(
        r"(?:please )?descri\w{2,5} (?:of )?(?:the|your) (?:new |proposed )?(?:feature|solution|enhancement)",
        "Describe the solution you'd like",
    ),
    argues_for_it=Phrase(
        r"(?:motivation|pitch|proposal|use cases?|proposed (?:change|feature|api)s?)\W*$|who will benefit",
        "Motivation",
    ),
    in_chinese=Chinese("(?:功能|需求)描述", "需求描述"),
)
QUESTION_HEADING = Phrases(
    question=Phrase(
        r"(?:(?:your|my|the) )?questions?(?: (?:and|&) help)?\W*$|what is your question|how would you like to use",
        "Questions and Help",
    ),
    in_chinese=Chinese("请提出你的问题", "请提出你的问题"),
)
BUG_HEADING = Phrases(
    names_it=Phrase(r"describe the bug|bug(?: description| report| summary)?\W*$", "Describe the bug"),
    in_chinese=Chinese("bug ?描述", "Bug描述"),
)
# Many projects have one template for everything, so these headings only speak against the other kinds.
REPRODUCTION_HEADING = Phrases(
    reproduce=Phrase(
        r"(?:(?:steps|how|code|steps/code) )?to reproduce|repro(?:duction)?(?: steps)?\W*$",
        "Steps to reproduce",
    ),
    actual=Phrase("actual (?:behaviou?r|results?)", "Actual behaviour"),
    in_chinese=Chinese("[复重]现步骤", "复现步骤"),
)

EXPECTATION_HEADING = Phrases(
    expected=Phrase(r"(?:the )?expected(?: (?:behaviou?r|results?|output))?(?::|\W*$)", "Expected behaviour"),
    in_chinese=Chinese("[预期][期望](?:结果|行为)", "预期结果"),
)

# How a title opens.

ASKS_FOR_MORE = Phrases(
    add=Phrase(
        r"(?:(?:can|could) (?:you|we) )?(?:please |consider |need to )?"
        r"(?:add(?:s|ed)?(?! (?:missing|back))|allow|support(?:s|ing)?|implement|expose"
        r"|provide|introduce|offer|enable|extend|integrate|generali[sz]e|customi[sz]e)(?= +\S)",
        "Add a dark theme",
        unlike=["Add missing import", "add() is slow"],
    ),
    a_way=Phrase(
        r"(?:an? |new )?(?:option|ability|possibility|way|setting|flag|api|shortcut|button|command) (?:to|for)"
        r"|request(?:ing)? (?:for|to|an?)|new (?:option|api|feature|command|setting)|need (?:an? |support )",
        "Option to skip the warm-up",
    ),
    make_it=Phrase(
        r"make .{0,60}(?:possible|easier|optional|configurable|customi[sz]able|public|available)|let (?:users?|me|us)"
        r"|consider \w+ing|please (?:make|publish|release|include|update|create)",
        "Make the port configurable",
    ),
    in_chinese=Chinese("(?:建议|希望|请求?)?能?够?(?:增加|添加|新增|支持|支援|提供)", "希望支持多卡"),
)
ASKS_FOR_A_CHANGE = Phrases(
    imperative=Phrase(
        r"(?:use|make|show|display|include|return|accept|pass|warn|print|export|create|document|improve|replace|adopt"
        r"|adding|publish|let|disable|hide|move|switch|migrate|unify|simplify|optimi[sz]e|surface|better|have|give"
        r"|auto\w{0,9})(?= +(?!of )\S)",
        "Show the remaining time",
        unlike=["Use of the cache"],
    ),
)
# Many verbs are nouns too. A second verb in the first clause shows that the title states something.
STATES = Phrases(
    main_verb=Phrase(
        r"(?:(?!(?:when|if|that|which|while|where|whether|so|how|what) )\S{1,60} ){1,8}(?:is|are|was|were|has|does|did"
        r"|gives|gets|goes|causes|leads|makes|produces|returns|shows|takes|stops|seems|ignores|ignored|results in)",
        "Add button is greyed out",
        unlike=["Add a dark theme"],
    ),
)
ASKS_HOW = Phrases(
    how=Phrase(
        r"how(?! about)|what(?! about| if)|which|where|under what", "How do I resume?", unlike=["How about tabs?"]
    ),
    about=Phrase(
        r"(?:(?:an?|some|few|quick|two) ){0,2}(?:questions?|doubts?|confus\w{2,3}|clarification) (?:about|on|regarding)"
        r"|(?:the )?differences? between",
        "A question about seeds",
    ),
    in_chinese=Chinese("请问|请教|.{0,30}(?:如何|怎么|怎样|是什么|什么区别)", "如何保存模型"),
)
ASKS_WHETHER = Phrases(
    whether=Phrase(
        r"(?:why|is|are|does|do|can|could|should|will|would|when (?:will|is|does|should)|any)(?!'| ?not|nt)",
        "Does it run on a phone?",
        unlike=["Can't start", "Does not start"],
    ),
    in_chinese=Chinese("为什么|为何|.{0,30}(?:是否|能否|吗)", "支援多卡嗎"),
)

# What a title says anywhere.

NAMES_AN_ADDITION = Phrases(
    support=Phrase(
        r"(?<!not )(?<!n't )(?<!no )(?<!only )support(?: for|\W*$)|should (?:support|allow|have|accept|offer|provide)",
        "Parquet support",
        unlike=["It does not support"],
    ),
)
# "Is it possible to…?" is a question if it is, and a feature request if it is not. The text cannot show which.
MAY_NOT_EXIST = Phrases(
    possible=Phrase(
        r"possible|support\w{0,3}|plan\w{0,4}|features?|add|when will|can (?:we|you)|could you", "Any plans?"
    ),
    in_chinese=Chinese("支持|支援|计划|能否", "有計劃嗎"),
)
DEFECT = Phrases(
    dies=Phrase(
        r"crash(?:es|ed|ing)?|seg ?faults?|segmentation fault|core dump(?:ed)?|sig(?:segv|ill|abrt|bus|fpe)|aborts?"
        r"|panics?|deadlocks?|hangs|freezes|infinite loop|assertion (?:error|fail\w{2,3})|check fail\w{2,3}",
        "Segfault on exit",
    ),
    corrupts=Phrase(
        r"memory leak|leaks|(?:buffer|integer|heap) overflow|data race|race condition|use.after.free|out.of.bounds"
        r"|(?:wrong|incorrect) (?:\w+ )?(?:result|output|value)s?|incorrectly|flickers",
        "Memory leak in the loader",
    ),
    got_worse=Phrase(
        r"regression(?::| in| since| from)|breaks|intermittent|flaky", "Regression in 2.1", unlike=["Linear regression"]
    ),
    in_chinese=Chinese("崩溃|闪退|内存泄[漏露]|死锁|段错误", "啟動時閃退"),
)
FAILURE = Phrases(
    fails=Phrase(
        r"\w{0,40}(?:error|exception)s?|bugs?|fail(?:s|ed|ing|ures?)?|broken|hang|stuck|throws|raises|wrong|incorrect"
        r"|invalid|unexpected\w{0,2}|undefined|slower|fix(?:es|ed)?|disappear\w{0,3}|ignored|no effect",
        "KeyError on start",
    ),
    does_not_work=Phrase(r"unable|no longer|(?:not|\w{2,6}n'?t) work\w{0,3}", "It doesn't work"),
    in_chinese=Chinese("报错|出错|错误|异常|失败|卡[住死]|无法|不了|不起来", "训练时报错"),
)
# These show trouble in a title. In a body they are too common to show anything.
COMPLAINT = Phrases(
    problem=Phrase("missing|problems?|issues?", "Problem with the viewer"),
    does_not=Phrase(
        r"cannot|(?:ca|wo|do|does|did|is|are|could)(?:n'?t| ?not)|not (?:\w{2,20}(?:ing|ed)|found)",
        "It doesn't start",
    ),
)

# What the reporter says in the body.

WISH = Phrases(
    would_be_nice=Phrase(
        r"(?:would|'d|will|could|might|it'd) be (?:\w+ ){0,2}(?:nice|great|useful|helpful|cool|good|awesome|handy"
        r"|convenient|beneficial|better|amazing|neat|valuable)(?! if (?:some|any|you could (?:help|tell|explain)))"
        r"(?! to (?:know|understand|hear))|nice to have",
        "It would be very handy to sort them.",
        unlike=["It would be great if someone could explain."],
    ),
    i_propose=Phrase(
        r"(?:I|we)(?:'d| would)? (?:(?:like|want) to )?(?:propose|suggest|request)|(?:I|we)(?:'d| would) (?:like|love)"
        r" to (?:see|have|be able)|I wish|I am (?:proposing|suggesting|requesting)",
        "I propose a second flag.",
    ),
    please_add=Phrase(
        r"(?:please|should|could|can we|(?:can|could) you|let's) (?:add|support|implement|expose|introduce)"
        r"|consider (?:adding|supporting)|there (?:should|needs to) be (?:an? )?(?:way|option|setting)"
        r"|it should be possible to|(?:this|that|it) would (?:allow|enable|let|make it)",
        "Could you add a flag?",
    ),
    in_chinese=Chinese("(?:建议|希望)(?:能够?|可以)?(?:增加|添加|新增|支持|支援|提供)", "希望能增加导出功能"),
)
NEED = Phrases(
    i_want=Phrase(
        r"(?:I|we)(?:'d| would) (?:like|love|prefer)|(?:we|it|this|there|users?) (?:should|could)", "I'd like tabs."
    ),
    lacks=Phrase(
        r"no (?:\w+ )?(?:way|option|support)|(?:not|n't) (?:\w+ )?(?:possible|support(?:ed)?)|currently|right now"
        r"|at the moment|useful|benefits?",
        "There is no easy way to sort them.",
    ),
    in_chinese=Chinese("希望|目前|不支持", "目前只能手動匯出"),
)
WORKED_BEFORE = Phrases(
    used_to=Phrase(
        r"used to work|worked (?:fine |well |correctly )?(?:before|in|with|on|until)|(?:a|this) regression"
        r"|(?:since|after) (?:upgrading|updating) (?:to|from)",
        "It worked fine in 1.4.",
    ),
)
PLEA = Phrases(
    how_do_i=Phrase(
        r"how (?:(?:do|can|could|should|would) (?:I|we)|to (?:fix|solve|resolve))|what (?:should|can|do) I"
        r"|(?:am I|I am|I'm) (?:doing|missing) (?:\w+ )?(?:wrong|something)|my question|I have a question",
        "What am I doing wrong?",
    ),
    help_me=Phrase(
        r"(?:please|pls|plz|kindly) (?:help|guide|explain|advise)|help me|need (?:some |your )?help|any (?:help|advice)"
        r"|(?:can|could) (?:some|any)(?:one|body)|I(?:'m| am) (?:new to|a beginner|a newbie)",
        "Could someone explain it?",
    ),
    in_chinese=Chinese("请问|请教|求助|怎么(?:办|解决)|如何解决", "请问该怎么办"),
)
