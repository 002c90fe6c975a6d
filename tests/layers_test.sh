#!/usr/bin/env bash
# layers_test.sh SOURCE   The check of layers refuses each sort of fault, in a small tree of its own.
set -euo pipefail
check=$1/scripts/check-layers
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
cp "$1/layers.txt" "$tree"
mkdir -p "$tree"/{app,widgets,core/level,core/new,core/generate,core/generate/methods/grid}

# refuses FILE LINE WORDS
refuses() {
  echo "$2" >"$tree/$1"
  if said=$("$check" "$tree") || [[ $said != *"$3"* ]]; then echo "$1 may have: $2" && exit 1; fi
  rm "$tree/$1"
}

echo '#include "core/base/grid.h"' >"$tree/core/level/sound.h"
echo 'auto own = Method::Grid;' >"$tree/core/generate/methods/grid/sound.h"
"$check" "$tree"
refuses core/level/a.h '#include "core/nav/route.h"' 'may not include core/nav'
refuses core/level/a.h '#include "widgets/common/icons.h"' 'may not include widgets/common'
refuses core/level/a.h '#include "../nav/route.h"' 'by its path from the root'
refuses core/level/a.h '#include <core/nav/route.h>' 'by its path from the root'
refuses core/level/a.h '#include <QString>' 'may not include Qt'
refuses core/generate/a.h '#include "core/base/codecs/png.h"' 'does not mark game'
echo '#include "core/new/a.h"' >"$tree/core/level/user.h"
refuses core/new/a.h '#pragma once' 'is not in layers.txt'
rm "$tree/core/level/user.h"
refuses core/generate/a.h '#include "core/generate/methods/grid/board.h"' 'may not include one method'
refuses core/generate/a.h 'if (method == Method::Grid)' 'may not name one method'
