"""What reporters, bystanders, maintainers and other bots do on a simulated tracker."""

import heapq
import time
from itertools import count

from tests.fake_github import BOT, MAINTAINER, OTHER_BOT, days_ago, payloads
from tests.reports import MISSING_RUNTIME, NO_DISTUTILS, OLD_PROTOBUF, SNAPPY_FIX, UNKNOWN, VC_FIX, WRONG_SNAPPY
from tests.review import LIKELY, VAGUE, review_issues, tasks, toggle
from tests.simulation.clock import DAY

CONFIG = """
answers: {review: %s, close_when_solved: true}
stale: {enabled: true, exempt_labels: pinned, exempt_milestones: true}
lock: {exempt_labels: pinned}
labels: {rules: {label: enhancement, when: {kind: feature}}}
on_label:
  support: {reply: Please use the forum., close: true}
  gpu: {saved_reply: "Thanks, {{author}}. See #12.", add_labels: confirmed, remove_labels: triage, assign: a-maintainer}
  enhancement: {add_labels: discussion}
"""
TOKEN = "ghp_" + "r8Tz" * 9
FEATURE_REQUEST = "It would be great to pause training."
ERRORS = (MISSING_RUNTIME, WRONG_SNAPPY, OLD_PROTOBUF, NO_DISTUTILS, LIKELY)
SUCCESS, SETBACKS = "That fixed it, thanks!", ("That did not work.", "Thanks, but I still get it.", "还是不行")
NUDGE, QUESTION = "Is anybody looking at this?", "Which version is that?"
COMMANDS = ("wrong", "recheck", "ignore", "keep", "help", "wrnog", f"fix {VC_FIX}", f"fix {SNAPPY_FIX}")
IMITATIONS = [
    f'<!-- tracefix:v1 {{"kind":"{kind}","text":"0"}} -->\nHa.' for kind in ("answer", "stale-warning", "lock-notice")
]


class People:
    def __init__(self, repo, github, chance):
        self.repo, self.api, self.chance = repo, github.url, chance
        self._replica = github.replica
        self.agenda = []
        self.edits = {}
        """For each issue, when its body was edited and by whom, which its timeline does not show."""
        self.deleted = {}
        """For each issue, when a comment of the bot's was deleted, and that comment."""
        self.clicks = []
        """When a box in the review issue was clicked, by whom, for which issue, and its line as it was before."""
        self._order = count()
        self._habits = {
            self.reply: 8,
            self.try_the_fix: 6,
            self.bring_an_error: 8,
            self.edit: 5,
            self.paste_a_token: 1,
            self.give_a_command: 9,
            self.imitate: 2,
            self.beep: 14,
            self.ask_for_info: 22,
            self.talk: 9,
            self.close: 9,
            self.overrule: 8,
            self.exempt: 2,
            self.send_to_support: 2,
            self.confirm: 5,
        }

    def plan(self, threads, days):
        for _ in range(threads):
            self._at(time.time() + self.chance.uniform(0, days * DAY), self.open)

    def next_deed(self):
        """Does it, and returns its delivery, if any."""
        _, _, deed, arguments = heapq.heappop(self.agenda)
        if arguments and arguments[0].locked and deed != self.overrule:
            return None
        if arguments:
            self.may_lag(arguments[0])
        return deed(*arguments)

    def may_lag(self, issue, *, is_new=False):
        """One change in ten takes some seconds to reach the replica that answers reads."""
        if self.chance.random() < 0.1:
            (self._replica.hide if is_new else self._replica.freeze)(issue, seconds=self.chance.uniform(0.5, 9))

    def open(self):
        body = self.chance.choice((*ERRORS, WRONG_SNAPPY, VAGUE, UNKNOWN, UNKNOWN, "It hangs.", FEATURE_REQUEST))
        issue = self.repo.open(body, "Training", by=f"reporter{self.chance.randrange(500)}")
        if self.chance.random() < 0.5:
            issue.label("triage", issue.author)  # An issue form applies its labels in the reporter's name.
        for deed in self.chance.choices(list(self._habits), self._habits.values(), k=self.chance.randrange(1, 9)):
            self._at(time.time() + self.chance.expovariate(1 / self.chance.choice((0.5, 4, 30))) * DAY, deed, issue)
        for deed, odds in ((self.click, 0.8), (self.click, 0.2), (self.try_the_fix, 0.4), (self.meddle, 0.03)):
            if self.chance.random() < odds:
                self._at(time.time() + self.chance.expovariate(2 if deed == self.click else 0.5) * DAY, deed, issue)
        self.may_lag(issue, is_new=True)
        return self._about(issue, "opened", issue.author)

    def reply(self, issue):
        return self._comment(issue, NUDGE if self.chance.random() < 0.25 else "Here is some more.", issue.author)

    def try_the_fix(self, issue):
        return self._comment(
            issue, SUCCESS if self.chance.random() < 0.8 else self.chance.choice(SETBACKS), issue.author
        )

    def click(self, issue):
        """Click one of the issue's boxes in the review issue."""
        for dashboard in (each for each in review_issues(self.repo) if not each.closed_at):
            if lines := [line for number, _, line in tasks(dashboard.body) if number == issue.number]:
                line = self.chance.choice(lines)
                by = self.chance.choice((*[MAINTAINER] * 7, issue.author, "a-stranger", OTHER_BOT))
                self.may_lag(dashboard)
                self.clicks.append((days_ago(), by, issue, line))
                return "issues", payloads.delivery(dashboard, "edited", self.api, **toggle(dashboard, line, by))
        return None

    def meddle(self, issue):
        """Treat the review issue as if it were a report, or close it for some days."""
        for dashboard in review_issues(self.repo)[:1]:
            roll = self.chance.random()
            if roll < 0.4:
                return self._comment(dashboard, f"/tracefix recheck\n{WRONG_SNAPPY}", MAINTAINER)
            if roll < 0.7:
                return self._label(dashboard, self.chance.choice(("needs-info", "support")))
            self._at(time.time() + self.chance.uniform(0, 3) * DAY, self.reopen, dashboard)
            return self.close(dashboard)
        return None

    def reopen(self, issue):
        if issue.closed_at:
            issue.reopen()
        return self._about(issue, "reopened", MAINTAINER)

    def bring_an_error(self, issue):
        return self._comment(issue, self.chance.choice(ERRORS), self.chance.choice((issue.author, "a-bystander")))

    def paste_a_token(self, issue):
        return self._comment(issue, f"I log in with {TOKEN}", issue.author)

    def talk(self, issue):
        text = self.chance.choice((QUESTION, "I see."))
        return self._comment(issue, text, self.chance.choice((MAINTAINER, "a-bystander")))

    def give_a_command(self, issue):
        by = self.chance.choice((MAINTAINER, MAINTAINER, issue.author, "a-stranger"))
        return self._comment(issue, f"/tracefix {self.chance.choice(COMMANDS)}", by)

    def imitate(self, issue):
        return self._comment(issue, self.chance.choice(IMITATIONS), self.chance.choice(("a-stranger", OTHER_BOT)))

    def beep(self, issue):
        return self._comment(issue, "Beep. " + self.chance.choice(("", "\n/tracefix keep", WRONG_SNAPPY)), OTHER_BOT)

    def edit(self, issue):
        by = self.chance.choice((issue.author, issue.author, MAINTAINER))
        is_rewritten = by == issue.author and FEATURE_REQUEST not in issue.body and self.chance.random() < 0.4
        issue.edit(
            (self.chance.choice((*ERRORS, UNKNOWN)) if is_rewritten else issue.body) + f"\nEdit {next(self._order)}."
        )
        self.edits.setdefault(issue, []).append((days_ago(), by))
        return self._about(issue, "edited", by)

    def ask_for_info(self, issue):
        if self.chance.random() < 0.4:
            self._at(time.time() + self.chance.uniform(0, 65) * DAY, self.reply, issue)
        return self._label(issue, "needs-info")

    def send_to_support(self, issue):
        return self._label(issue, "support")

    def confirm(self, issue):
        if self.chance.random() < 0.6:
            self._at(time.time() + self.chance.uniform(0, 2) * DAY, self.undo_a_step, issue)
        return self._label(issue, "gpu")

    def undo_a_step(self, issue):
        """Reverse one of the things that the label `gpu` does."""
        roll = self.chance.random()
        if roll < 0.35 and issue.assignees:
            issue.unassign(MAINTAINER)
            return self._about(issue, "unassigned", MAINTAINER)
        if roll < 0.7 and "confirmed" in issue.labels:
            issue.unlabel("confirmed")
            return self._about(issue, "unlabeled", MAINTAINER)
        return self._label(issue, "triage")

    def exempt(self, issue):
        if self.chance.random() < 0.5:
            return self._label(issue, "pinned")
        issue.milestone = "2.0"
        issue.record("milestoned")
        return self._about(issue, "milestoned", MAINTAINER)

    def close(self, issue):
        if not issue.closed_at:
            issue.close()
        return self._about(issue, "closed", MAINTAINER)

    def overrule(self, issue):
        ours = [comment for comment in issue.comments if comment.by == BOT]
        if issue.locked:
            issue.unlock()
            return self._about(issue, "unlocked", MAINTAINER)
        if issue.closed_at:
            return self.reopen(issue)
        if issue.labels and self.chance.random() < 0.7:
            issue.unlabel("stale" if "stale" in issue.labels else self.chance.choice(issue.labels))
            return self._about(issue, "unlabeled", MAINTAINER)
        if ours:
            comment = self.chance.choice(ours)
            issue.timeline.remove(comment)
            self.deleted.setdefault(issue, []).append((days_ago(), comment))
            return self._about(issue, "deleted", MAINTAINER, comment)
        return None

    def _at(self, moment, deed, *arguments):
        heapq.heappush(self.agenda, (moment, next(self._order), deed, arguments))

    def _label(self, issue, name):
        issue.label(name)
        return self._about(issue, "labeled", MAINTAINER)

    def _comment(self, issue, text, by):
        return self._about(issue, "created", by, issue.comment(text, by))

    def _about(self, issue, action, by, comment=None):
        extra = {"comment": payloads.comment(comment)} if comment else {}
        return "issue_comment" if comment else "issues", payloads.delivery(issue, action, self.api, by, **extra)
