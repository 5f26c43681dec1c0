"""Checks that a rule with `kind` works in the App, in the Action and in a replay."""

import json

from tests.action.test_runs import event_of, workflow  # noqa: F401

RULES = "labels: {rules: [{label: enhancement, when: {kind: feature}}, {label: question, when: {kind: question}}]}"
WISH, QUESTION = "It would be nice to have two cameras.", "Type: Question"


async def test_the_app_labels_a_request_and_gives_way_to_a_maintainer(bot, repo):
    repo.configure(RULES)
    issue = repo.open(WISH, title="Cameras")
    await bot.handle(issue)
    assert (issue.labels, issue.comments) == (["enhancement"], [])
    issue.label("bug")
    await bot.handle(issue)
    assert issue.labels == ["bug"]


async def test_the_action_labels_a_request_and_follows_an_edit(workflow, repo):  # noqa: F811
    repo.configure(RULES)
    issue = repo.open(WISH, title="Cameras")
    await workflow("issues", event_of(issue))
    assert issue.labels == ["enhancement"]
    issue.edit(QUESTION)
    await workflow("issues", event_of(issue, "edited", changes={"body": {"from": WISH}}))
    assert issue.labels == ["question"]


async def test_a_replay_judges_by_the_text_and_not_by_later_labels_or_types(idle_bot, tmp_path):
    issues = [{"number": 1, "title": "Add a dark theme", "labels": ["bug"]}, {"number": 2, "title": "Cameras"}]
    issues[0]["type"], issues[1]["type"] = {"name": "Bug"}, {"name": "Feature"}
    (tmp_path / "issues.jsonl").write_text("\n".join(json.dumps(issue | {"body": ""}) for issue in issues))
    (tmp_path / "rules.yml").write_text(RULES)
    finished = await idle_bot.run("replay", "issues.jsonl", "--config", "rules.yml", "--json")
    rows = map(json.loads, finished.out.splitlines())
    assert (finished.status, [row["labels"] for row in rows]) == (0, [["enhancement"], []])
