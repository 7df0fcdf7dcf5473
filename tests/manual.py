"""python -m tests.manual: write the manual's tables of options and limits from the code.

A page asks for one with a pair of comments, `<!-- options: deck -->` or `<!-- limits -->`, and then
`<!-- end -->`.
"""

import re
from pathlib import Path

import typer.main

from oddsbook import limits
from oddsbook.cli import app
from oddsbook.language.names import listed
from oddsbook.project import DEFAULTS

PAGES = sorted(DEFAULTS.glob("site/manual/*.md"))
COMMANDS = typer.main.get_command(app).commands


def limits_tables():
    lines = []
    for line in Path(limits.__file__).read_text(encoding="utf-8").splitlines():
        if line.startswith("# "):
            lines += ["", f"| {line[2:]} | At most |", "|---|--:|"]
        elif found := re.fullmatch(r"([A-Z_]+) = .*  # (.*)", line):
            lines.append(f"| {found[2]} | {getattr(limits, found[1]):,} |")
    return lines[1:]


def options_table(names):
    """List the options of one command, or of several that share most of theirs."""
    lines = ["| Option | Means | Default |", "|---|---|---|"]
    takers = {}
    for name in names:
        for option in (each for each in COMMANDS[name].params if not each.hidden):
            takers.setdefault(option.name, (option, []))[1].append(f"`{name}`")
    for option, own in takers.values():
        if option.param_type_name == "argument":
            typed = option.metavar or option.name.upper()
        else:
            value = "" if option.is_flag else f" {option.metavar or 'TEXT'}"
            typed = "/".join([*option.opts, *option.secondary_opts]) + value
        default = option.show_default
        if not isinstance(default, str):
            default = (
                option.default.as_posix() if isinstance(option.default, Path) else option.default
            )
            default = "" if default is None or default is False else f"`{default}`"
        only = f" For {listed(own)}." if len(own) < len(names) else ""
        lines.append(f"| `{typed}` | {option.help.replace('|', '&#124;')}{only} | {default} |")
    return lines


def generated(page):
    def block(found):
        lines = options_table(found[2].split()) if found[2] else limits_tables()
        return "\n".join([found[1], "", *lines, "", "<!-- end -->"])

    return re.sub(r"(?s)(<!-- (?:limits|options: ([\w ]+)) -->).*?<!-- end -->", block, page)


if __name__ == "__main__":
    for path in PAGES:
        path.write_text(generated(path.read_text(encoding="utf-8")), encoding="utf-8")
