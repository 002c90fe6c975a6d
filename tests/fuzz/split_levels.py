#!/usr/bin/env python3
"""split_levels.py CLI FOLDER PROJECT   Writes each level with only what it needs, as the fuzzer gets further so."""

import json
import pathlib
import subprocess
import sys

cli, folder, source = sys.argv[1:]
project = json.loads(pathlib.Path(source).read_text(encoding="utf-8"))


def write(path, document):
    path.write_text(json.dumps(document, separators=(",", ":")), encoding="utf-8")
    return subprocess.run([cli, "check", path], capture_output=True).returncode == 0


write(pathlib.Path(folder, "library"), {**project, "templates": {}, "levels": {}})
for number, (name, level) in enumerate(project["levels"].items()):
    path = pathlib.Path(folder, f"level_{number}")
    alone = {key: project[key] for key in ("format", "version", "templates", "modifiers", "quests")}
    alone["levels"] = {name: level}
    for template in list(alone["templates"]):
        fewer = {**alone, "templates": {key: one for key, one in alone["templates"].items() if key != template}}
        alone = fewer if write(path, fewer) else alone
    write(path, alone)
