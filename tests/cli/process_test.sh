#!/usr/bin/env bash
# process_test.sh CLI PROJECT   What only a process of its own can show: signals, and limits on memory and files.
set -euo pipefail
cli=$1 project=$2
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
mkdir "$scratch/out"
cd "$scratch/out"
trap 'echo "Line $LINENO failed"; cat ../log; ls -A' ERR
# Without job control, commands in the background would ignore SIGINT.
set -m

# expect STATUS FILES COMMAND...   The command must end with that status, and leave just those files.
expect() {
  local status=0
  "${@:3}" >../log 2>&1 || status=$?
  [[ $status == "$1" && $(ls -A) == "$2" ]]
}

# A sweep has started its workers once it has more than one thread.
sweep_until() {
  "$cli" sweep "$project" --seeds 1..10000000 --csv rows.csv &
  until (($(find "/proc/$!/task" -mindepth 1 -maxdepth 1 | wc -l) > 1)); do sleep 0.01; done
  kill "-$1" $!
  wait $!
}
expect 143 rows.csv sweep_until TERM
seeds=$(grep -oP '\d+(?= seeds?,.*interrupted)' ../log)
(($(wc -l <rows.csv) == seeds + 1))
cp rows.csv ../before.csv
expect 130 rows.csv sweep_until INT
cmp rows.csv ../before.csv
rm rows.csv

# It is stopped while it has a file of some size staged, so that the signal finds it there.
export_until_staged() {
  "$cli" generate "$project" --set 'size=[90,90]' --set rooms.office.count=100 --out {a,b,c,d}.glb &
  until [[ -e d.glb ]]; do
    kill -STOP $!
    if [[ $(find . -name '.oddfloor-*' -size +0 | wc -l) == [12] && ! -e a.glb ]]; then kill -TERM $!; kill -CONT $!; break; fi
    kill -CONT $!
    sleep 0.001
  done
  # Without -f, waiting may end with the news that it was stopped.
  wait -f $!
}
# On a fast disk the export may finish between two looks.
until expect 143 '' export_until_staged; do
  [[ $(ls -A) == $(printf '%s.glb\n' a b c d) ]]
  rm ./*.glb
done

limited() { (ulimit "$1" "$2" && exec "$cli" generate "$project" "${@:3}"); }
expect 2 '' limited -f 100 --out a.glb
for kilobytes in 40000 80000 160000; do
  for format in glb json tscn; do
    expect 2 '' limited -v "$kilobytes" --set 'size=[330,330]' --set rooms.office.count=1800 --out "a.$format"
    grep -q memory ../log
  done
done
