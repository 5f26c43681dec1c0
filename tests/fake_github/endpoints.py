"""What each REST endpoint of the fake does. A handler returns (status, JSON), or raises `Refusal`."""

from datetime import datetime, timedelta

from tests.fake_github import payloads
from tests.fake_github.state import days_ago, ids

REPOSITORY = "/repos/{owner}/{repo}"
ISSUE = REPOSITORY + "/issues/{issue_number}"
COMMENT = REPOSITORY + "/issues/comments/{comment_id}"
ENDPOINTS = {}


class Refusal(Exception):
    def __init__(self, status, message, headers=None):
        self.status, self.message, self.headers = status, message, headers or {}


def endpoint(method, template):
    return lambda handler: ENDPOINTS.setdefault((method, template), handler)


@endpoint("GET", "/app")
def get_app(call):
    return 200, payloads.app()


@endpoint("GET", "/user")
def get_user(call):
    if call.login.endswith("[bot]"):
        raise Refusal(403, "Resource not accessible by integration")
    return 200, payloads.profile(call.login)


@endpoint("GET", "/app/installations")
def list_installations(call):
    numbers = call.page(sorted({repo.installation for repo in call.github.repositories}))
    return 200, [payloads.installation(number, number in call.github.suspended) for number in numbers]


@endpoint("POST", "/app/installations/{installation_id}/access_tokens")
def mint_token(call):
    number = int(call.path["installation_id"])
    if number in call.github.suspended:
        raise Refusal(403, "This installation has been suspended")
    if not any(repo.installation == number for repo in call.github.repositories):
        raise Refusal(404, "Not Found")
    token = f"ghs_minted{next(ids)}"
    call.github.tokens[token] = number
    return 201, {"token": token, "expires_at": (days_ago() + timedelta(hours=1)).strftime("%Y-%m-%dT%H:%M:%SZ")}


@endpoint("GET", "/installation/repositories")
def list_repositories(call):
    own = [repo for repo in call.github.repositories if repo.installation == call.installation]
    return 200, {"total_count": len(own), "repositories": [payloads.repository(repo) for repo in call.page(own)]}


@endpoint("GET", REPOSITORY)
def get_repository(call):
    return 200, payloads.repository(call.repository)


@endpoint("GET", REPOSITORY + "/installation")
def get_installation(call):
    return 200, payloads.installation(call.repository.installation, suspended=False)


@endpoint("GET", REPOSITORY + "/contents/{path}")
def get_contents(call):
    path, files = call.path["path"], call.repository.files
    if path in files:
        return 200, payloads.file(path, files[path], with_content=True)
    below = (name.removeprefix(f"{path}/") for name in files if name.startswith(f"{path}/"))
    if inside := sorted({f"{path}/{name.partition('/')[0]}" for name in below})[:1000]:
        entries = (payloads.file(name, files.get(name, ""), with_content=False) for name in inside)
        return 200, [entry if entry["path"] in files else entry | {"type": "dir"} for entry in entries]
    raise Refusal(404, "Not Found")


@endpoint("GET", REPOSITORY + "/labels")
def list_labels(call):
    return 200, [payloads.label(label) for label in call.page(list(call.repository.labels.values()))]


@endpoint("POST", REPOSITORY + "/labels")
def create_label(call):
    if call.json["name"].casefold() in call.repository.labels:
        raise Refusal(422, "Validation Failed")
    call.repository.labels[call.json["name"].casefold()] = call.json
    return 201, payloads.label(call.json)


@endpoint("GET", REPOSITORY + "/issues")
def list_issues(call):
    state, creator = call.query["state"], call.query.get("creator")
    since = datetime.fromisoformat(call.query.get("since", "1970-01-01T00:00:00Z"))
    rows = [
        row
        for row in filter(None, map(call.github.replica.view, call.repository.issues.values()))
        if row.updated_at >= since
        and state in ("all", "closed" if row.closed_at else "open")
        and creator in (None, row.author)
        and not (row.deleted or row.moved_to)
    ]
    rows.sort(key=lambda row: getattr(row, call.query["sort"] + "_at"), reverse=call.query["direction"] == "desc")
    return 200, [payloads.issue(row, call.github.url) for row in call.page(rows)]


@endpoint("GET", ISSUE)
def get_issue(call):
    return 200, payloads.issue(call.issue, call.github.url)


@endpoint("GET", ISSUE + "/timeline")
def get_timeline(call):
    entries = [entry for entry in call.issue.timeline if not (call.github.timeline_lags and entry.body)]
    rows = [payloads.timeline_entry(entry) for entry in entries]
    if call.github.hides_who_locked:
        owner = payloads.user(call.repository.name.partition("/")[0])
        rows = [row | {"actor": owner} if row["event"] == "locked" else row for row in rows]
    if call.github.timelines_hold_nulls:
        rows, call.faulted = [None, *rows, None], True  # GitHub's own description does not allow it.
    return 200, call.page(rows)


@endpoint("GET", ISSUE + "/comments")
def list_comments(call):
    return 200, [payloads.comment(entry) for entry in call.page(call.issue.comments)]


@endpoint("POST", ISSUE + "/comments")
def create_comment(call):
    if call.issue.locked:
        raise Refusal(403, "Unable to create comment because issue is locked.")
    return 201, payloads.comment(call.issue.comment(call.json["body"], call.login))


@endpoint("GET", COMMENT)
def get_comment(call):
    return 200, payloads.comment(call.comment[1])


@endpoint("PATCH", COMMENT)
def edit_comment(call):
    _, comment = call.comment
    comment.body, comment.edited_at = call.json["body"], days_ago()
    return 200, payloads.comment(comment)


@endpoint("DELETE", COMMENT)
def delete_comment(call):
    issue, comment = call.comment
    issue.timeline.remove(comment)
    return 204, None


@endpoint("POST", ISSUE + "/labels")
def add_labels(call):
    if any(call.repository.labels.get(name.casefold(), {}).get("archived_at") for name in call.json["labels"]):
        raise Refusal(422, "Validation Failed")
    for name in call.json["labels"]:
        call.issue.label(name, call.login)
    return 200, payloads.issue(call.issue, call.github.url)["labels"]


@endpoint("DELETE", ISSUE + "/labels/{name}")
def remove_label(call):
    if call.path["name"] not in call.issue.labels:
        raise Refusal(404, "Label does not exist")
    call.issue.unlabel(call.path["name"], call.login)
    return 200, payloads.issue(call.issue, call.github.url)["labels"]


@endpoint("POST", ISSUE + "/assignees")
def add_assignees(call):
    """GitHub assigns people with access and those on the thread, up to ten, and ignores the rest in silence."""
    issue = call.issue
    people = (*call.repository.roles, issue.author, *(comment.by for comment in issue.comments))
    assignable = {login.casefold(): login for login in people}
    for login in (assignable.get(name.casefold()) for name in call.json["assignees"]):
        if login and login not in issue.assignees and len(issue.assignees) < 10:
            issue.assign(login, call.login)
    return 201, payloads.issue(issue, call.github.url)


@endpoint("PUT", ISSUE + "/lock")
def lock_issue(call):
    call.issue.lock(call.json.get("lock_reason"), call.login)
    return 204, None


@endpoint("DELETE", ISSUE + "/lock")
def unlock_issue(call):
    call.issue.unlock(by=call.login)
    return 204, None


@endpoint("POST", REPOSITORY + "/issues")
def create_issue(call):
    issue = call.repository.open(call.json["body"], call.json["title"], call.login)
    return 201, payloads.issue(issue, call.github.url)


@endpoint("PATCH", ISSUE)
def update_issue(call):
    issue, state = call.issue, call.json.get("state")
    if len(call.json.get("body", "")) > 65536:
        raise Refusal(422, "Validation Failed")
    if "body" in call.json:
        issue.edit(call.json["body"], call.login)
    if state == "closed" and not issue.closed_at:
        issue.close(by=call.login, reason=call.json["state_reason"])
    elif state == "open" and issue.closed_at:
        issue.reopen(call.login)
    return 200, payloads.issue(issue, call.github.url)


@endpoint("GET", COMMENT + "/reactions")
def list_reactions(call):
    return 200, [payloads.reaction(*reaction) for reaction in call.page(call.comment[1].reactions)]


@endpoint("POST", COMMENT + "/reactions")
def create_reaction(call):
    (issue, comment), reaction = call.comment, (call.login, call.json["content"])
    if issue.locked:
        raise Refusal(403, "Issue is locked")
    if reaction in comment.reactions:
        return 200, payloads.reaction(*reaction)
    comment.reactions.append(reaction)
    return 201, payloads.reaction(*reaction)


@endpoint("GET", REPOSITORY + "/collaborators/{username}/permission")
def get_permission(call):
    login, own_role = call.path["username"], call.repository.roles.get(call.login)
    if not call.login.endswith("[bot]") and own_role not in ("write", "maintain", "admin"):
        raise Refusal(403, "Must have push access to view collaborator permission.")
    return 200, payloads.permission(login, call.repository.roles.get(login, "read"))


def query_edits(call):
    """The one GraphQL query that is known: an issue's `userContentEdits`."""
    if not call.github.shows_edit_history or "userContentEdits(first: $most)" not in call.json["query"]:
        return 200, {"data": None, "errors": [{"type": "FORBIDDEN", "message": "Resource not accessible"}]}
    given = call.json["variables"]
    call.path = {"owner": given["owner"], "repo": given["name"]}
    issue = call.github.replica.view(call.repository.issues[given["number"]])
    nodes = [payloads.content_edit(version) for version in reversed(issue.versions)][: given["most"]]
    return 200, {"data": {"repository": {"issue": {"userContentEdits": {"nodes": nodes}}}}}
