#!/usr/bin/env python3
"""split_levels.py FOLDER PROJECT   Writes a small project for each level, as the fuzzer gets further with those."""

import json
import pathlib
import sys

project = json.loads(pathlib.Path(sys.argv[2]).read_text(encoding="utf-8"))
for number, (name, level) in enumerate(project["levels"].items()):
    alone = {**project, "levels": {name: level}, "campaigns": {}}
    pathlib.Path(sys.argv[1], f"level_{number}").write_text(json.dumps(alone, separators=(",", ":")), encoding="utf-8")
