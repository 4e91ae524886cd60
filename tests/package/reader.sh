# shellcheck shell=bash
# Sourced before a page's commands, in a folder that holds an installed usr.
set -e
trap 'jobs -p | xargs -r kill 2>/dev/null || true' EXIT
PATH=$PWD/usr/bin:$PWD/usr/share/sandtable/nodes:$PATH

# The files that the pages speak of.
cp -r usr/share/sandtable/scenarios .
cp -r scenarios/library usr/share/sandtable/nodes/circuit.yaml .
cp scenarios/solent-patrol.yaml harbour.yaml
cp scenarios/radio-relay.yaml fleet.yaml
usr/bin/sandtable-cli run harbour.yaml --record patrol.sandtable >/dev/null
mkdir -p app/aircraft tests/examples
cp circuit.yaml app/aircraft

# A centre gets a terminal of its own, and a free port in place of the page's.
listen() {
  jobs -p | xargs -r kill
  : >news
  "${@/%7400/0}" 2>news &
  until port=$(grep -oPm1 'listening.*:\K\d+$' news); do
    kill -0 $! || { cat news >&2 && return 1; }
    sleep 0.05
  done
}

sandtable() {
  case "$*" in
    *--screenshot* | *--film*) command sandtable "$@" ;;
    *--listen*) listen usr/bin/sandtable "$@" --quit-after 5min ;;
    *) command sandtable "$@" --quit-after 0 ;;
  esac
}

sandtable-cli() {
  case "$*" in
    *--listen*) listen usr/bin/sandtable-cli "$@" ;;
    *) command sandtable-cli "$@" ;;
  esac
}

sandtable-aircraft() { command sandtable-aircraft "${@/%7400/$port}" --leave-at 1; }
aircraft.py() { command aircraft.py "${@/%7400/$port}" --leave-at 3; }

mpirun() { command mpirun --allow-run-as-root --oversubscribe --mca btl self,vader --mca oob_tcp_if_include lo "$@"; }

# Slurm's own options are not tried.
srun() {
  while [[ $1 == --* ]]; do shift; done
  mpirun -n 2 "$@"
}
