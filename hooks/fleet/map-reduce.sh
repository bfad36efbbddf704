#!/bin/bash
# usage: map-reduce.sh RESULTS INPUT...
#
# Maps mgtriage over the inputs with GNU parallel, then reduces the stored results. Options for
# parallel go in $PARALLEL, such as "--sshloginfile hosts" where the machines share a file system.
set -euo pipefail

mkdir -p -- "$1"
results=$(realpath -- "$1")
shift
# A bad input is named on stderr and leaves no result; the others go on.
printf '%s\0' "$@" | parallel --null --quote mgtriage -j 1 --artifacts "$results/{#}-{/}" -- {} >/dev/null || true
mgtriage batch --artifacts "$results" -- "$results"/*/triage.json
