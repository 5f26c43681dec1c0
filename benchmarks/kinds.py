"""Score the label rules for `kind` on labelled issues: `python -m benchmarks.kinds ISSUES.jsonl.gz ...`.

The issues are replayed without their labels and types. An issue counts if its own labels name exactly one kind.
`--part` keeps two thirds of the issues for development or the held-out third, chosen by a hash.
"""

import argparse
import hashlib
import json
from collections import Counter
from typing import Any, get_args

from benchmarks.issues import read_issues
from bot.config import parse_config
from bot.diagnosis import bundled_catalogue
from bot.history.exported_issue import read_exported
from bot.replay.run import replay
from bot.report.bug_or_request import Kind, kind_named

KINDS = get_args(Kind)
RULES = {"labels": {"rules": [{"label": kind, "when": {"kind": kind}} for kind in KINDS]}}


def part_of(issue: dict[str, Any]) -> str:
    digest = hashlib.sha256(f"{issue['repository']}#{issue['number']}".encode()).hexdigest()
    return "development" if int(digest, 16) % 3 else "held-out"


def true_kind(issue: dict[str, Any]) -> Kind | None:
    kinds = set(map(kind_named, read_exported(issue, "").thread.labels)) - {None}
    return kinds.pop() if len(kinds) == 1 else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+")
    parser.add_argument("--part", choices=("development", "held-out"))
    options = parser.parse_args()
    chosen = (issue for issue in read_issues(options.files) if not options.part or options.part == part_of(issue))
    issues = [issue for issue in chosen if true_kind(issue)]
    hidden = (read_exported(issue | {"labels": [], "type": None}, "") for issue in issues)
    with replay("kinds", hidden, parse_config(json.dumps(RULES)), bundled_catalogue(), lambda *_: None) as replayed:
        given = [json.loads(row)["labels"] for row in replayed.rows]
    truths = list(map(true_kind, issues))
    print(f"{len(issues)} issues")
    for kind in KINDS:
        claimed = Counter(truth for truth, labels in zip(truths, given, strict=True) if kind in labels)
        right, total, existing = claimed[kind], claimed.total(), truths.count(kind)
        precision, recall = (f"{right / whole:.1%}" if whole else "-" for whole in (total, existing))
        wrong = ", ".join(f"{count} {other}" for other, count in claimed.most_common() if other != kind) or "none"
        print(f"{kind}: precision {precision} ({right}/{total}), recall {recall} ({right}/{existing}); wrong: {wrong}")


if __name__ == "__main__":
    main()
