"""The promises of docs/behaviour.md, docs/review.md and docs/life-cycle.md, checked on the fake's own state.

It shares no code with the bot's planning. Each write is judged just before it takes effect.
"""

import json
import re
from collections import Counter
from datetime import timedelta

from tests.fake_github import BOT, MAINTAINER, days_ago
from tests.review import is_review_issue, review_issues, tasks
from tests.simulation.people import FEATURE_REQUEST, NUDGE, QUESTION, SETBACKS, SUCCESS, TOKEN

FORTNIGHT, MONTH, WEEK = timedelta(days=14), timedelta(days=30), timedelta(days=7)
# GitHub's times are whole seconds.
SLACK = timedelta(seconds=2)
LAG = timedelta(seconds=10)


def marker(body):
    return json.loads(re.match(r"<!-- tracefix:v1 (.*) -->", body)[1])


class Referee:
    def __init__(self, people, review):
        self.people, self.review = people, review
        self.broken = []
        self.seen = Counter()

    def judge(self, call):
        if call.template.endswith("/issues"):
            self._note(
                0, "review issue", _may_list(call.json["body"]) | {"opens one": not review_issues(call.repository)}
            )
            return
        issue, comment = call.comment if "comment_id" in call.path else (call.issue, None)
        thread, verb = _Thread(issue, self.people), call.template.rpartition("/")[2]
        data = call.json or {}
        if is_review_issue(issue):
            is_open = not issue.closed_at or days_ago() - issue.closed_at < LAG
            deed, rules = "review issue", _may_list(data.get("body", "")) | {"respects its closing": is_open}
            rules["only rewrites it"] = data.keys() == {"title", "body"}
        elif verb == "comments":
            kind = marker(data["body"])["kind"]
            deed, rules = kind, thread.may_post(kind, marker(data["body"]), data["body"])
            if kind == "answer" and thread.needs_a_tick(self.review, data["body"], {}):
                deed, rules = "ticked answer", rules | thread.may_post_ticked(marker(data["body"]))
        elif verb == "labels" and data["labels"] in (["confirmed"], ["discussion"]):
            deed, rules = "bound label", thread.may_add_bound(*data["labels"])
        elif verb == "assignees":
            deed, rules = "assign", thread.may_assign(data["assignees"])
        elif verb == "labels":
            deed, rules = (
                "hand-over" if "needs-maintainer" in data["labels"] else "label",
                thread.may_label(data["labels"]),
            )
        elif verb == "{name}":
            deed, rules = "unlabel", thread.may_unlabel(call.path["name"])
        elif verb == "lock":
            deed, rules = "lock", thread.may_lock()
        elif verb == "reactions":
            deed, rules = "reaction", {"obeys only those entitled": thread.is_entitled(comment)}
        elif comment:
            deed, rules = f"{call.method.lower()} comment", {"touches only its own comments": comment.by == BOT}
            if data and thread.needs_a_tick(self.review, data["body"], marker(comment.body)):
                deed, rules = "ticked revision", rules | thread.may_post_ticked(marker(data["body"]))
        elif data.get("state_reason") == "completed" and thread.says_solved():
            deed, rules = "close as solved", thread.may_close_as_solved()
        else:
            deed, rules = (
                ("close", thread.may_close(data)) if data["state"] == "closed" else ("reopen", thread.may_reopen())
            )
        self._note(issue.number, deed, rules)

    def _note(self, number, deed, rules):
        self.seen[deed] += 1
        self.broken += [f"#{number} {days_ago():%F %T} {deed}: {rule}" for rule, kept in rules.items() if not kept]

    def judge_what_is_owed(self, repo, grace):
        """What must have happened by now, once the App has been up for a sweep."""
        for issue in repo.issues.values():
            thread = _Thread(issue, self.people)
            owed = (
                () if issue.locked else (thread.overdue_in_review if is_review_issue(issue) else thread.overdue)(grace)
            )
            self.broken += [f"#{issue.number} {days_ago():%F %T} is owed: {step}" for step in owed]


def _may_list(body):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", body)
    return {
        "fits": len(body) <= 65536,
        "repeats no secret": TOKEN not in body,
        "mentions nobody and no thread": not re.search(r"@\w|#\d|//(?!redirect\.)\S+/issues/\d", prose),
    }


class _Thread:
    def __init__(self, issue, people):
        self.issue, self.now, self.people = issue, days_ago(), people
        self.edits, self.deleted = people.edits.get(issue, []), people.deleted.get(issue, [])

    def entries(self, kind, label=None, by=None):
        return [e for e in self.issue.timeline if e.kind == kind and label in (None, e.label) and by in (None, e.by)]

    def last(self, kind, label=None, by=None):
        return next(reversed(self.entries(kind, label, by)), None)

    def ours(self, kind, deleted_too=False):
        comments = self.entries("commented", by=BOT) + [comment for _, comment in self.deleted if deleted_too]
        return [comment for comment in comments if marker(comment.body)["kind"] == kind]

    def is_entitled(self, comment):
        verb = comment.body.removeprefix("/tracefix ")
        return comment.by == MAINTAINER or (comment.by == self.issue.author and verb in ("wrong", "recheck"))

    def commanded(self, start):
        return [c for c in self.issue.comments if c.body.startswith(f"/tracefix {start}") and self.is_entitled(c)]

    def replied(self, since, *, with_something=False):
        """Who edited is known only from a delivery, so any edit may pass for the reporter's."""
        comments = self.says_something() if with_something else self.entries("commented", by=self.issue.author)
        return any(at > since for at in [c.at for c in comments] + [at for at, _ in self.edits])

    def says_something(self):
        own = self.entries("commented", by=self.issue.author)
        return [c for c in own if c.body != NUDGE and not c.body.startswith("/tracefix")]

    def questions(self, labelled_at):
        """What we or a maintainer asked since the label, or before it with no answer in between."""
        start = max([self.issue.created_at, *(c.at for c in self.says_something() if c.at < labelled_at)])
        theirs = [c for c in self.entries("commented", by=MAINTAINER) if c.body == QUESTION]
        return [c for c in self.ours("request") + theirs if c.at >= start]

    def waiting_since(self):
        asked = self.last("labeled", "needs-info")
        if "needs-info" not in self.issue.labels or not (questions := self.questions(asked.at)):
            return None
        # "That did not work" answers neither our request nor the maintainer's question.
        if any(c.at > asked.at and c.body not in SETBACKS for c in self.says_something()):
            return None
        nudges = [c.at for c in self.entries("commented", by=self.issue.author)]
        since = max(asked.at, min(c.at for c in questions), *nudges)
        overruled = self.entries("unlabeled", "stale", MAINTAINER) + self.entries("reopened")
        is_exempt = "pinned" in self.issue.labels or self.issue.milestone or self.commanded("keep")
        return None if is_exempt or any(entry.at > asked.at for entry in overruled) else since

    def reporter_edited(self, since):
        """Since we last quoted the body's digest, so that we could have known even without a delivery."""
        told = [c.at for c in self.ours("request") + self.ours("stale-warning") if c.at > since]
        edits = [by for at, by in self.edits if told and at > told[0]]
        return bool(edits) and set(edits) == {self.issue.author}

    def quiet_since(self):
        return max(e.at for e in self.issue.timeline if not e.by.endswith("[bot]") or e.kind == "closed")

    def last_touched(self):
        """When anyone but the bot last did something on the thread."""
        times = [e.at for e in self.issue.timeline if e.by != BOT] + [at for at, _ in self.edits + self.deleted]
        return max([self.issue.created_at, *times])

    def needs_a_tick(self, review, body, before):
        """`before` is the marker of the comment that this one replaces."""
        fields = marker(body)
        new = set(fields.get("fixes") or fields.get("links", ())) - {*before.get("fixes", ()), *before.get("links", ())}
        if not new or fields.get("asked"):
            return bool(new) and fields["to"].startswith("review:")
        is_requested = any(c.by == MAINTAINER for c in self.commanded("recheck") if self.now - c.at < timedelta(days=3))
        return not is_requested and (review == "all" or "**Likely cause: " in body)

    def may_post_ticked(self, fields):
        names = [f"(`{fix}`)" for fix in fields.get("fixes", ())] or [": earlier threads"]
        clicks = [(by, line) for _, by, issue, line in self.people.clicks if issue is self.issue]
        return {
            "waits for a maintainer's tick": any(
                by == MAINTAINER and line.startswith("- [ ]") and all(name in line for name in names)
                for by, line in clicks
            ),
            "posts what was ticked once": not any(
                marker(c.body).get("to") == fields.get("to")
                for _, c in self.deleted
                if marker(c.body)["kind"] == "answer"
            ),
        }

    def replies_to_the_answer(self):
        """What the reporter has written since the last answer to them, besides commands and errors that got answers."""
        own = self.entries("commented", by=self.issue.author)
        answers = [(c, marker(c.body)) for c in self.ours("answer")]
        answers = [
            (c, fields.get("to", ""))
            for c, fields in answers
            if fields.keys() & {"fixes", "links", "rejected_by"}
            and (fields.get("asked") or fields.get("to", "") in ("", *(str(each.id) for each in own)))
        ]
        talk = [c for c in own if not c.body.startswith("/tracefix") or c.body == "/tracefix wrong"]
        return [c for c in talk if answers and c.at > answers[-1][0].at and str(c.id) not in [to for _, to in answers]]

    def says_solved(self):
        return [c.body for c in self.replies_to_the_answer()[-1:]] == [SUCCESS]

    def needs_a_person(self):
        return bool(self.replies_to_the_answer()) and not self.says_solved()

    def maintainer_has_replied(self):
        replies = self.replies_to_the_answer()
        return bool(replies) and any(c.at > replies[0].at for c in self.entries("commented", by=MAINTAINER))

    def may_close_as_solved(self):
        return {
            "heeds ignore": not self.commanded("ignore"),
            "leaves open what a person has plans for": not (
                self.entries("reopened")
                or self.commanded("keep")
                or self.issue.milestone
                or any(self.now - entry.at > LAG for entry in self.entries("assigned") if self.issue.assignees)
                or self.maintainer_has_replied()
            ),
        }

    def may_post(self, kind, fields, body):
        rules = {"repeats no secret": TOKEN not in body}
        if kind in ("answer", "request", "reply", "secret-warning") and not (
            fields.get("asked") or self.commanded("recheck")
        ):
            rules["heeds ignore"] = not self.commanded("ignore")
        if kind == "answer":
            rules |= self._may_answer(fields)
        elif kind == "request":
            rules["asks only when labelled"] = "needs-info" in self.issue.labels
            rules["adds nothing to a maintainer's question"] = self.edits or all(
                c.by == BOT or self.now - c.at < LAG for c in self.questions(self.last("labeled", "needs-info").at)
            )
            rules["asks nothing of a feature request"] = FEATURE_REQUEST not in self.issue.body
            rules["asks once a labelling"] = all(
                c.at < self.last("labeled", "needs-info").at for c in self.ours(kind, True)
            )
        elif kind == "reply":
            label = fields["to"].partition(":")[0]
            rules["replies once a labelling"] = all(
                c.at < self.last("labeled", label).at or not marker(c.body)["to"].startswith(label)
                for c in self.ours(kind, True)
            )
            rules["posts a saved reply as it is written"] = label != "gpu" or body.endswith(
                f"\nThanks, @{self.issue.author}. See #12."
            )
        elif kind in ("help", "hint"):
            commands = self.commanded("help" if kind == "help" else "wrnog")
            rules["once for each command of a maintainer"] = len(self.ours(kind, True)) < len(commands)
        elif kind == "stale-warning":
            rules |= self._may_warn()
            rules["warns once"] = all(
                c.at < (self.waiting_since() or self.now) or self._revived_since(c) for c in self.ours(kind)
            )
        elif kind == "close-notice":
            rules |= self._may_expire()
        elif kind == "lock-notice":
            rules |= self.may_lock(announced=True) | {"gives one notice": not self.ours(kind, True)}
        return rules

    def _revived_since(self, comment):
        return any(entry.at > comment.at for entry in self.entries("unlabeled", "stale"))

    def _may_answer(self, fields):
        fields = {"fixes": ()} | fields  # It may be links alone.
        earlier = [marker(comment.body) for comment in self.ours("answer")]
        rules = {"offers no fix twice": not any(set(fields["fixes"]) & set(each.get("fixes", ())) for each in earlier)}
        if fields.get("asked") and not fields["to"].startswith("review:"):
            command = fields["to"].partition(":")[0]
            repeated = any(marker(c.body).get("to") == fields["to"] for c in self.ours("answer", True))
            return rules | {
                "obeys only those entitled, once": command in [str(c.id) for c in self.commanded("fix")]
                and not repeated
            }
        rules["gives three answers at most"] = fields.get("asked") or len(earlier) < 3
        rules["offers nothing called wrong"] = not any(
            set(fields["fixes"]) & set(each.get("rejected", ())) for each in earlier
        )
        if not any(self.now - command.at < timedelta(days=3) for command in self.commanded("recheck")):
            source = next((c for c in self.issue.comments if str(c.id) == fields.get("to")), None)
            rules["is silent once a maintainer has joined in"] = not self.entries("commented", by=MAINTAINER)
            rules["answers only new posts of people"] = self.now - (
                source.at if source else self.issue.created_at
            ) < WEEK and not (source and source.by.endswith("[bot]"))
            rules["answers only open threads"] = not self.issue.closed_at
            rules["heeds a deletion"] = len(self.ours("answer", True)) == len(earlier)
        return rules

    def _may_warn(self):
        since = self.waiting_since()
        return {
            "warns only open threads that have waited on the reporter": since
            and self.now - since > FORTNIGHT - SLACK
            and not self.issue.closed_at,
            "heeds the reporter's edit": not (since and self.reporter_edited(since)),
        }

    def _may_expire(self):
        since, warnings = self.waiting_since(), self.ours("stale-warning", True)
        warned = [c.at for c in warnings if since and c.at > since] if "stale" in self.issue.labels else []
        return self._may_warn() | {
            "gives the whole warning period": warned and self.now - max(warned) > FORTNIGHT - SLACK
        }

    def may_label(self, names):
        if names == ["stale"]:
            return self._may_warn() | {"warns first": self.ours("stale-warning", True)}
        return {
            "heeds ignore": not self.commanded("ignore"),
            "labels only a new feature request as one": "enhancement" not in names
            or (FEATURE_REQUEST in self.issue.body and self.now - self.issue.created_at < WEEK),
            "labels no answer that waits": "known-fix" not in names or self.ours("answer"),
            "keeps known-fix off a thread that is handed over": "known-fix" not in names or not self.needs_a_person(),
            "hands over only a setback that no maintainer has replied to": "needs-maintainer" not in names
            or (self.needs_a_person() and not self.maintainer_has_replied() and not self.issue.closed_at),
            "puts back no label that a person removed": not any(
                self.entries("unlabeled", name, MAINTAINER) for name in names
            ),
        }

    def may_take_a_step(self, label, *changes):
        """`changes` are the entries which show that the step was taken, or undone, if they follow the labelling."""
        applied = self.last("labeled", label)
        return {
            "heeds ignore": not self.commanded("ignore"),
            "acts only on a recent labelling": label in self.issue.labels and self.now - applied.at < timedelta(days=3),
            "takes a step once, and lets its undoing stand": all(entry.at < applied.at for entry in changes),
        }

    def may_add_bound(self, name):
        return self.may_take_a_step("gpu" if name == "confirmed" else "enhancement", *self.entries("unlabeled", name))

    def may_assign(self, logins):
        return self.may_take_a_step("gpu", *self.entries("unassigned")) | {"assigns as told": logins == [MAINTAINER]}

    def may_unlabel(self, name):
        applied = self.last("labeled", name)
        if name == "triage":
            return self.may_take_a_step("gpu", applied)
        if name in ("enhancement", "discussion", "confirmed"):
            # A maintainer's `support` says that it is a question after all.
            is_overruled = name == "enhancement" and "support" in self.issue.labels
            return {"keeps a label whose reason still holds": is_overruled and applied.by == BOT}
        if name == "needs-info":
            return {"takes it off only for an answer": self.replied(applied.at - SLACK, with_something=True)}
        is_still_needed = name == "needs-maintainer" and self.needs_a_person() and not self.maintainer_has_replied()
        return {"removes only its own labels": applied.by == BOT, "leaves a call for help": not is_still_needed}

    def may_close(self, data):
        bound = self.last("labeled", "support")
        turned = bound and [e for e in self.entries("closed") + self.entries("reopened") if e.at > bound.at]
        if "support" in self.issue.labels and self.now - bound.at < timedelta(days=3) and not turned:
            return {}
        return self._may_expire() | {"closes as not planned": data["state_reason"] == "not_planned"}

    def may_reopen(self):
        warned = self.last("labeled", "stale")
        if self.issue.state_reason == "completed":
            return {
                "reopens only its own closing, for a setback": self.last("closed").by == BOT and self.needs_a_person()
            }
        return {
            "reopens only its own closing, for a reply": self.last("closed").by == BOT
            and warned
            and self.replied(warned.at - SLACK)
        }

    def may_lock(self, announced=False):
        return {
            "locks only closed, quiet threads": self.issue.closed_at and self.now - self.quiet_since() > MONTH - SLACK,
            "leaves alone what is exempt or was unlocked": not (
                "pinned" in self.issue.labels or self.commanded("keep") or self.entries("unlocked")
            ),
            "gives notice first": announced or self.ours("lock-notice", True),
        }

    def overdue(self, grace):
        issue, past = self.issue, self.now - grace
        # An edit by an unknown hand may hold a clock, and so may a bot's warning that we took back.
        held = [at for at, _ in self.edits] + [e.at for e in self.entries("unlabeled", "stale")]
        warned, closed = self.last("labeled", "stale"), self.last("closed")
        if not issue.closed_at:
            yield from self._overdue_after_a_reply(past)
            yield from self._overdue_after_a_tick(past)
            if since := self.waiting_since():
                step, start = ("closing", warned.at) if "stale" in issue.labels else ("a warning", since)
                if max([start, *held]) + FORTNIGHT < past and not self.edits:
                    yield step
            elif "stale" in issue.labels and issue.updated_at < past:
                yield "taking its warning back"
            return
        is_expired = closed.by == BOT and "stale" in issue.labels and not self.entries("labeled", "support")
        is_expired = is_expired and issue.state_reason == "not_planned"
        if is_expired and any(warned.at < c.at < past for c in self.entries("commented", by=issue.author)):
            yield "reopening"
        if all(self.may_lock(announced=True).values()) and max([self.quiet_since(), *held]) + MONTH < past:
            yield "locking"

    def _overdue_after_a_reply(self, past):
        labels = self.issue.labels
        if self.last_touched() > past or self.commanded("ignore") or self.entries("closed") or self.deleted:
            return
        if self.needs_a_person() and "known-fix" in labels:
            yield "taking known-fix off"
        is_wanted = self.needs_a_person() and not self.maintainer_has_replied()
        if (
            is_wanted
            and "needs-maintainer" not in labels
            and not self.entries("unlabeled", "needs-maintainer", MAINTAINER)
        ):
            yield "handing over"
        if "needs-maintainer" in labels and not is_wanted:
            yield "taking needs-maintainer off"

    def _overdue_after_a_tick(self, past):
        """A tick is owed its answer if the box showed the thread as it still is, and the thread is still new."""
        clicks = [click for click in self.people.clicks if click[2] is self.issue]
        if len(clicks) != 1 or self.now - self.issue.created_at > WEEK:
            return
        ((at, by, _, _),), dashboard = clicks, review_issues(self.issue.repository)[0]
        was_closed = dashboard.closed_at or any(e.kind == "reopened" and e.at > at for e in dashboard.timeline)
        is_due = by == MAINTAINER and self.last_touched() == self.issue.created_at and at < past and not was_closed
        if is_due and not self.ours("answer"):
            yield "the answer that was ticked"

    def overdue_in_review(self, grace):
        past = self.now - grace
        if self.issue.closed_at or any(entry.at > past for entry in self.entries("reopened")):
            return
        for number, _, _ in tasks(self.issue.body):
            thread = _Thread(self.issue.repository.issues[number], self.people)
            ends = [thread.issue.closed_at, thread.last_touched() + WEEK]
            ends += [comment.at for comment in thread.entries("commented", by=MAINTAINER)]
            if min(filter(None, ends)) < past:
                yield f"dropping the entry for {number}"
