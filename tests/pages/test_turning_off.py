"""The lines with which signatures' pages say to turn them off."""

import html
import re

import pytest

from bot.config import parse_config
from bot.pages.catalogue import signature_page
from bot.yaml_documents import InvalidDocument
from tests.reports import SNAPPY_FIX, VC_FIX


def turning_off(key):
    return html.unescape(re.search(r'id="turn-off"><code>(.*?)</code>', signature_page(key), re.S)[1]) + "\n"


@pytest.mark.parametrize(
    ("before", "already"),
    [
        ("", ()),
        ("signatures:\nlock: {days: 45}\n", ()),
        ("signatures:\n  packs: [tensorflow]\n  disabled:\n", ()),
        ("signatures: {disabled: [zsh-extras-need-quotes]}\n", ("zsh-extras-need-quotes",)),
        ("signatures:\r\n  disabled: zsh-extras-need-quotes\r\nlock: {days: 45}\r\n", ("zsh-extras-need-quotes",)),
    ],
)
def test_two_pages_blocks_can_be_pasted_below_any_config(before, already):
    config, earlier = parse_config(before + turning_off(VC_FIX) + turning_off(SNAPPY_FIX)), parse_config(before)
    assert config.signatures.disabled == (*already, VC_FIX, SNAPPY_FIX)
    assert (config.signatures.packs, config.lock) == (earlier.signatures.packs, earlier.lock)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("signatures: {disabled: [a]}\nsignatures: {disabled: [Not An Id]}", ":2: signatures.disabled: should be"),
        ("signatures: {packs: rl}\nsignatures: {packs: jax}", ":2: packs: given twice; move what you want of it to"),
        ("signatures: off\nsignatures: {disabled: [a]}", "to the one on line 1, and delete this one"),
        ("signatures: {disabled: [a]}\nsignatures: !x {disabled: [b]}", "given twice"),
        ("lock: {days: 3}\nlock: {backlog: true}", ":2: lock: given twice"),
    ],
)
def test_any_other_repeat_says_what_to_do(text, fault):
    with pytest.raises(InvalidDocument) as refusal:
        parse_config(text)
    assert fault in str(refusal.value)
