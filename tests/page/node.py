"""Runs the page's modules in Node, with no bundle and no browser."""

import json
import subprocess
from pathlib import Path

from tests.harness.programs import require

HERE = Path(__file__).parent
_PROGRAM = """
import {{ readFileSync }} from "node:fs";
import {{ reading, text }} from "./tab.js";
const load = (module) => import(`../../client/web/${{module}}`);
console.log(JSON.stringify(await ({function})(JSON.parse(readFileSync(0, "utf8")))));
"""


def node(*arguments, stdin=""):
    command = [require("node"), *arguments]
    done = subprocess.run(command, input=stdin, cwd=HERE, capture_output=True, encoding="utf-8", timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def evaluate(function, given):
    """What a JavaScript function makes of `given`. It has `load("lib/links.js")`, and the exports of `tab.js`."""
    program = _PROGRAM.format(function=function)
    return json.loads(node("--input-type=module", "--eval", program, stdin=json.dumps(given)))
