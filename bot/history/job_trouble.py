"""Word what is wrong with a job, and what an operator can do about it."""

import re

from bot.history.findings import ParkedJob, PendingJob

INVALID_CONFIG = "nothing is done while the config is invalid: "
"""A job's stored error begins with this if the repository's config stopped it."""
FIX_THE_CONFIG = (
    "Fix the file on the default branch, and waiting issues are answered. `tracefix config check` tests it beforehand."
)
# Only the words of a job's error are stored, so they are what tells the cause. The first that fits counts.
_ADVICE = {
    f"^{INVALID_CONFIG}": FIX_THE_CONFIG,
    "credentials were refused|check GH_APP_ID": (
        "GitHub refuses the App’s credentials. Run `tracefix doctor`, which checks the id, the key and the clock."
    ),
    r": 403, suspended": "The App is suspended for this account. Its owner can unsuspend it in GitHub’s settings.",
    r": 403\b": "GitHub refuses the request. `tracefix doctor` shows which permission to grant or accept.",
    "rate limit|asked us to wait|quota": "GitHub’s rate limit is used up. The work goes on by itself when that ends.",
    r": 422\b": "GitHub rejects what was sent, as it does for a while after many writes. The server’s log has more.",
    r": 5\d\d\b": "GitHub is failing, so look at its status page. This usually ends by itself.",
    "^GitHub (?:gave the thread|does not)": "GitHub’s API is behind its webhooks. This usually ends in two minutes.",
    r"^[A-Z]+ /\S*: \w*(?:Error|Timeout)$|not JSON": (
        "GitHub cannot be reached. Check this server’s network and proxy, and `GITHUB_API_URL`."
    ),
    "^unexpected |the process ended": "This may be a bug in tracefix, or a lack of memory. The server’s log has more.",
}


def advice_for(job: ParkedJob | PendingJob) -> str:
    """Return what the job's trouble means and what to do, in sentences whose backticks mark code."""
    state = job.state if isinstance(job, PendingJob) else "parked"
    if state == "queued":
        return "Ask again in a moment."
    if state == "late":
        return "The worker is behind or has stopped, or GitHub has asked for a pause. Look at `/healthz` and the log."
    if advice := next((advice for words, advice in _ADVICE.items() if re.search(words, job.error)), None):
        return advice
    if state == "held":
        return "tracefix paces its writes to stay within GitHub’s limits. The work goes on by itself."
    return "The server’s log has each attempt, and `tracefix doctor` checks the set-up."
