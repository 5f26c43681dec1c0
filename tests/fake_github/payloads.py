"""The fake's state in the shapes of GitHub's REST API."""

import base64
import hashlib
import zlib
from functools import cache

from tests.fake_github.state import APP_ID, BOT, MAINTAINER

_WEB = "https://github.example"
_EPOCH = "2020-01-01T00:00:00Z"
_USER_LINKS = "avatar html followers following gists starred subscriptions organizations repos events received_events"
_REPOSITORY_LINKS = (
    "archive assignees blobs branches collaborators comments commits compare contents contributors deployments "
    "downloads events forks git_commits git_refs git_tags hooks html issue_comment issue_events issues keys labels "
    "languages merges milestones notifications pulls releases stargazers statuses subscribers subscription tags teams "
    "trees clone git ssh svn mirror"
)
_REPOSITORY_COUNTS = (
    "forks forks_count open_issues open_issues_count size stargazers_count watchers watchers_count network_count "
    "subscribers_count"
)
_REPOSITORY_FLAGS = "fork private disabled has_downloads has_projects has_wiki has_pages has_discussions"
_PERMISSIONS = {"issues": "write", "contents": "read", "metadata": "read"}


def _links(names):
    return {f"{name}_url": _WEB for name in names.split()}


def _node(number):
    return {"id": number, "node_id": f"N{number}", "url": _WEB}


def _time(moment):
    return moment and moment.strftime("%Y-%m-%dT%H:%M:%SZ")


@cache
def user(login):
    kind = "Bot" if login.endswith("[bot]") else "User"
    details = {"login": login, "type": kind, "site_admin": False, "gravatar_id": ""}
    return _node(zlib.crc32(login.encode())) | _links(_USER_LINKS) | details


def profile(login):
    unset = dict.fromkeys(("bio", "blog", "company", "email", "hireable", "location", "name"))
    counts = dict.fromkeys(("followers", "following", "public_gists", "public_repos"), 0)
    return user(login) | unset | counts | {"user_view_type": "public", "created_at": _EPOCH, "updated_at": _EPOCH}


def app():
    names = {"slug": BOT.removesuffix("[bot]"), "name": "tracefix test", "description": None, "owner": user(MAINTAINER)}
    rest = {"created_at": _EPOCH, "updated_at": _EPOCH, "permissions": _PERMISSIONS, "events": ["issues"]}
    return _node(APP_ID) | _links("external html") | names | rest


def installation(number, suspended):
    return _links("access_tokens repositories html") | {
        "id": number,
        "app_id": APP_ID,
        "app_slug": app()["slug"],
        # The description asks for a user's and an enterprise's fields at once.
        "account": user(MAINTAINER) | {"name": "Acme", "slug": "acme", "created_at": _EPOCH, "updated_at": _EPOCH},
        "target_id": 1,
        "target_type": "User",
        "single_file_name": None,
        "repository_selection": "all",
        "events": ["issues"],
        "permissions": _PERMISSIONS,
        "created_at": _EPOCH,
        "updated_at": _EPOCH,
        "suspended_by": user(MAINTAINER) if suspended else None,
        "suspended_at": _EPOCH if suspended else None,
    }


def repository(repo):
    owner, name = repo.name.split("/")
    return (
        _node(repo.id)
        | _links(_REPOSITORY_LINKS)
        | dict.fromkeys(_REPOSITORY_COUNTS.split(), 0)
        | dict.fromkeys(_REPOSITORY_FLAGS.split(), False)
        | dict.fromkeys(("description", "homepage", "language", "license"))
        | dict.fromkeys(("created_at", "updated_at", "pushed_at"), _EPOCH)
        | {"name": name, "full_name": repo.name, "owner": user(owner), "default_branch": "main"}
        | {"archived": repo.archived, "has_issues": True}
    )


def label(definition):
    defaults = {"description": None, "default": False, "archived_at": None, "archived_by": None}
    return _node(zlib.crc32(definition["name"].encode())) | defaults | definition


def issue(item, api):
    payload = (
        _node(item.repository.id * 1000 + item.number)
        | _links("html labels comments events")
        | {
            "html_url": f"{_WEB}/{item.repository.name}/issues/{item.number}",
            "repository_url": f"{api}/repos/{item.repository.name}",
            "number": item.number,
            "title": item.title,
            "body": item.body,
            "user": user(item.author),
            # This is how an App sees a private member of the organisation.
            "author_association": "CONTRIBUTOR" if item.author in item.repository.roles else "NONE",
            "state": "closed" if item.closed_at else "open",
            "locked": item.locked,
            "active_lock_reason": item.lock_reason,
            "labels": [label(item.repository.labels[name.casefold()]) for name in item.labels],
            "comments": len(item.comments),
            "state_reason": item.state_reason,
            "assignee": None,
            "assignees": [user(login) for login in item.assignees],
            "milestone": item.milestone and _milestone(item.milestone),
            "reactions": _tally(["+1"] * item.upvotes),
            "created_at": _time(item.created_at),
            "updated_at": _time(item.updated_at),
            "closed_at": _time(item.closed_at),
        }
    )
    return payload | ({"pull_request": {"url": _WEB} | _links("html diff patch")} if item.is_pull_request else {})


def _milestone(title):
    unset = dict.fromkeys(("creator", "description", "due_on", "closed_at"))
    counts = {"number": 1, "open_issues": 1, "closed_issues": 0, "created_at": _EPOCH, "updated_at": _EPOCH}
    return _node(1) | _links("labels html") | unset | counts | {"title": title, "state": "open"}


def _tally(contents):
    kinds = ("+1", "-1", "laugh", "confused", "heart", "hooray", "eyes", "rocket")
    return {"url": _WEB, "total_count": len(contents)} | {kind: contents.count(kind) for kind in kinds}


def reaction(login, content):
    return {"id": 1, "node_id": "N1", "user": user(login), "content": content, "created_at": _EPOCH}


def permission(login, role):
    folded = {"maintain": "write", "triage": "read"}.get(role, role)
    return {"permission": folded, "role_name": role, "user": user(login) | {"role_name": role}}


def push(repo, *paths, branch="main"):
    commits = [{"added": [], "removed": [], "modified": list(paths)}]
    where = {"repository": repository(repo), "installation": {"id": repo.installation}, "sender": user(MAINTAINER)}
    return {"ref": f"refs/heads/{branch}", "forced": False, "commits": commits} | where


def comment(entry):
    times = {"created_at": _time(entry.at), "updated_at": _time(entry.edited_at or entry.at)}
    content = {"body": entry.body, "user": user(entry.by), "author_association": "NONE"}
    content["reactions"] = _tally([content for _, content in entry.reactions])
    return _node(entry.id) | _links("html issue") | times | content


def content_edit(version):
    editor = {"__typename": user(version.by)["type"], "login": version.by.removesuffix("[bot]")}
    deleted_at = _time(version.at) if version.body is None else None
    return {"editedAt": _time(version.at), "deletedAt": deleted_at, "diff": version.body, "editor": editor}


def timeline_entry(entry):
    common = {"event": entry.kind, "actor": user(entry.by)}
    if entry.kind == "commented":
        return comment(entry) | common
    unset = dict.fromkeys(("commit_id", "commit_url", "performed_via_github_app"))
    labelled = {"label": {"name": entry.label, "color": "ededed"}} if entry.label else {}
    assigned = {"assignee": user(entry.assignee)} if entry.assignee else {}
    return _node(entry.id) | common | unset | labelled | assigned | {"created_at": _time(entry.at)}


def file(path, text, with_content):
    data = text.encode()
    entry = _links("html git download") | {
        "type": "file",
        "url": _WEB,
        "name": path.rpartition("/")[2],
        "path": path,
        "size": len(data),
        "sha": hashlib.sha1(data).hexdigest(),
        "_links": {"self": _WEB, "git": _WEB, "html": _WEB},
    }
    return entry | ({"encoding": "base64", "content": base64.encodebytes(data).decode()} if with_content else {})


def delivery(item, action, api, sender=None, **extra):
    return {
        "action": action,
        "issue": issue(item, api),
        "repository": repository(item.repository),
        "installation": {"id": item.repository.installation},
        "sender": user(sender or item.author),
    } | extra
