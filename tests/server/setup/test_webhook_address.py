"""Which webhook addresses the set-up form corrects, keeps and refuses."""

import pytest

from bot.github.addresses import PUBLIC_API
from bot.server.setup.webhook_address import UnusableAddress, usable_address

HOST = "https://bot.acme.org"
HOOK = f"{HOST}/webhook"


@pytest.mark.parametrize(
    "typed",
    [
        *(HOST + path for path in ("", "/", "/webhook/", "//webhook", "/Webhook", "/webhook/webhook", "/webhook#top")),
        *("bot.acme.org", "bot.acme.org/webhook/", f" <{HOOK}> ", f"{HOOK}.", "HTTPS://bot.acme.org"),
    ],
)
def test_a_plain_slip_is_corrected(typed):
    assert usable_address(typed, PUBLIC_API) == HOOK


@pytest.mark.parametrize(
    "address",
    [
        f"{HOST}/tools/tracefix/webhook",
        f"{HOST}:8443/webhook?key=1",
        "https://kit:pass@bot.acme.org/webhook",
        "https://bücher.example/webhook",
        "https://http.acme.org/webhook",
        "https://smee.io/Ab3webhooks",
        "https://relay.example.org/in/4f9c2/",
        "https://calm-owl.trycloudflare.com/webhook",
    ],
)
def test_proxies_relays_and_tunnels_are_kept(address):
    assert usable_address(address, PUBLIC_API) == address


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("https//bot.acme.org", "colon is missing after `https`"),
        *((f"{start}bot.acme.org", "should begin with") for start in ("https:/", "https:", "https;//", "htps://")),
        *((f"{start}bot.acme.org", "should begin with") for start in ("https:///", "https:\\\\", "ftp://", "//")),
        ("https://https://bot.acme.org", "only once"),
        ("https://bot,acme.org", "cannot hold “,”"),
        ("https://*.acme.org", "cannot hold “*”"),
        *((f"https://{host}", "neither") for host in ("bot..org", "-bot.acme.org", "bot.acme.o", "203.0.113.256")),
        *((f"{HOST}:{port}", "port") for port in ("0", "99999", "webhook")),
        ("https://bot acme.org", "space"),
        ("https://bot.acme.org\u200b", "invisible"),
        ("kit@acme.org", "email"),
        *((HOST + path, "not at") for path in ("/webhooks", "/webhooks/", "/web-hook", "/webhok", "/hook", "/wehbook")),
        *((HOST + path, "not at") for path in ("/bots/webhooks", "/admin", "/setup?token=abc", "/webhook.php")),
        ("https://calm-owl.trycloudflare.com/github", "not at"),
        *((f"https://smee.io{path}", "channel") for path in ("", "/new", "/Ab3/webhook")),
        ("https://github.com/acme/agents", "GitHub’s own"),
        ("localhost:8080", "this machine"),
        ("https://bot.lan", "private address"),
        ("", "Give the address"),
    ],
)
def test_what_cannot_work_is_refused_with_its_cause(typed, cause):
    with pytest.raises(UnusableAddress) as refusal:
        usable_address(typed, PUBLIC_API)
    assert cause in str(refusal.value)


def test_the_servers_own_address_is_no_relay():
    own = f"{HOST}/tracefix"
    assert [usable_address(typed, PUBLIC_API, own) for typed in (HOST, f"{own}/")] == [f"{own}/webhook"] * 2
    with pytest.raises(UnusableAddress, match="not at `/events`"):
        usable_address(f"{HOST}/events", PUBLIC_API, own)


def test_an_enterprise_server_may_deliver_on_its_own_network():
    assert usable_address("http://build7:8080", "https://git.acme.org/api/v3") == "http://build7:8080/webhook"
