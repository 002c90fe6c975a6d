#!/usr/bin/env bash
# installed_test.sh BUILD_FOLDER   Installs into a new folder, and from there alone builds the C example and exports.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cmake --install "$1" --prefix "$scratch/usr"
cd "$scratch"

cmake -S usr/share/doc/oddfloor/docs/example -B example -DCMAKE_PREFIX_PATH="$scratch/usr"
cmake --build example
sample=usr/share/oddfloor/samples/office.oddfloor
example/generate_level "$sample" showcase 7 library.json
usr/bin/oddfloor-cli generate "$sample" --seed 7 --out command.json --out floor.tscn
cmp library.json command.json
grep -q 'func _crosses' floor.tscn

while IFS=: read -r page target; do
  [[ -e $(dirname "$page")/$target ]] || { echo "$page links to $target, which is not installed"; exit 1; }
done < <(grep -roP '\]\(\K(?!https?:)[^)#]+' --include='*.md' usr/share/doc/oddfloor)
