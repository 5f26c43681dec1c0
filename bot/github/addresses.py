"""Work out where a GitHub's pages and API are, and which addresses it can deliver to. Nothing here connects."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

PUBLIC_API = "https://api.github.com"
_ENTERPRISE_API = "/api/v3"
# github.com and ghe.com serve their API from a host of its own; Enterprise Server serves it under a path.
_CLOUD = re.compile(r"https://(?:api\.|www\.)?(github\.com|[a-z0-9-]+\.ghe\.com)", re.I)
_PRIVATE_NAME = re.compile(r"[^.]+|.+\.(?:local|internal|lan|home\.arpa)")


def is_http_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def web_url_of(api_url: str) -> str:
    cloud = _CLOUD.fullmatch(api_url)
    return f"https://{cloud[1].lower()}" if cloud else api_url.removesuffix(_ENTERPRISE_API)


def api_url_of(web_url: str) -> str:
    cloud = _CLOUD.fullmatch(web_url)
    return f"https://api.{cloud[1].lower()}" if cloud else web_url + _ENTERPRISE_API


def issue_url(api_url: str, repository: str, number: int) -> str:
    return f"{web_url_of(api_url)}/{repository}/issues/{number}"


def is_loopback(host: str) -> bool:
    address = _ip_address(host)
    return address is not None and address.is_loopback


def why_unreachable(webhook_url: str, api_url: str) -> str:
    """Return why that GitHub cannot deliver to the webhook, or an empty string if the address looks reachable."""
    host = _host(webhook_url)
    if _is_this_machine(host):
        return "" if _is_this_machine(_host(api_url)) else f"GitHub cannot deliver to {host}, which is this machine"
    address = _ip_address(host)
    is_private = not address.is_global if address else _PRIVATE_NAME.fullmatch(host)
    # An Enterprise Server may be on the same network.
    return f"GitHub cannot deliver to {host}, a private address" if is_private and _CLOUD.fullmatch(api_url) else ""


def _host(url: str) -> str:
    return (urlsplit(url).hostname or "").rstrip(".")


def _is_this_machine(host: str) -> bool:
    return host in ("localhost", "0.0.0.0", "::") or host.endswith(".localhost") or is_loopback(host)


def _ip_address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
