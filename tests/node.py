"""Run the site's scripts under Node, with no browser."""

import json
import shutil
import subprocess

import pytest


def run_in_node(scripts, function, cases, **names):
    """The result of a JavaScript function for each case. BigInts and infinities come as text."""
    if not shutil.which("node"):
        pytest.skip("Node is not installed.")
    program = [
        "globalThis.window = globalThis; globalThis.oddsbook = {};",
        *(path.read_text(encoding="utf-8") for path in scripts),
        *(f"const {name} = {json.dumps(value)};" for name, value in names.items()),
        "const isOdd = (x) => typeof x === 'bigint' || [Infinity, -Infinity].includes(x);",
        "const plain = (_, x) => (isOdd(x) ? `${x}` : x);",
        f"console.log(JSON.stringify({json.dumps(cases)}.map({function}), plain));",
    ]
    result = subprocess.run(
        ["node"], input="\n".join(program), capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0, result.stderr[-2000:]
    return json.loads(result.stdout)
