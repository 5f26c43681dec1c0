"""Fill in the templates, and define the Content Security Policy of the pages."""

import base64
import hashlib
import shlex
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bot import __version__
from bot.pages import formatting, safe_html

_STYLE = files("bot.pages").joinpath("templates/style.css").read_text(encoding="utf-8")
_SCRIPT = files("bot.pages").joinpath("templates/script.js").read_text(encoding="utf-8")


def _by_hash(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


# The hash allows no `style` attribute either, which is why the charts are sized by SVG attributes.
_ONLY_STYLE = f"default-src 'none'; style-src {_by_hash(_STYLE)}; base-uri 'none'"


def content_policy(form_action: str) -> str:
    """Return a Content Security Policy that allows only our style sheet and script, and forms to `form_action`."""
    return f"{_ONLY_STYLE}; script-src {_by_hash(_SCRIPT)}; form-action {form_action}"


CONTENT_POLICY = content_policy("'self'")
NO_REFERRER = "no-referrer"


def _draft_command(source: str, cluster_id: str) -> str:
    # Quoting does not stop a file's name from being read as an option.
    source = f"./{source}" if source.startswith("-") and source != "-" else source
    return shlex.join(["tracefix", "signatures", "draft", source, "--cluster", cluster_id])


_templates = Environment(
    loader=PackageLoader("bot.pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals.update(style=Markup(_STYLE), policy=CONTENT_POLICY, version=__version__, draft=_draft_command)
_templates.globals.update(script=Markup(_SCRIPT), referrer_policy=NO_REFERRER, reloads_as="")
_templates.globals["policy_without_script"] = f"{_ONLY_STYLE}; form-action 'self'"
_templates.tests["web_address"] = safe_html.is_web_address
_templates.filters.update(
    markdown=safe_html.markdown,
    instructions=safe_html.instructions,
    with_code=safe_html.with_code,
    number=formatting.number,
    counted=formatting.counted,
    share=formatting.share,
    duration=formatting.duration,
    utc=formatting.utc,
    shortened=formatting.shortened,
)


def render(template: str, **values: object) -> str:
    return safe_html.showable(_templates.get_template(f"{template}.html").render(values))
