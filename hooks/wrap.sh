#!/bin/bash
# Runs a test step, and triages it if it fails: wrap.sh COMMAND [ARGUMENT...]
# It sees what a later step cannot: the command's output and the JUnit files that it leaves in
# ARTIFACT_DIR. It ends with the command's own exit code.
#
#   ARTIFACT_DIR        where the command leaves its results, and the reports go; by default ./artifacts
#   MGTRIAGE_GATHER     a shell command that collects the cluster into the folder $1, such as
#                       'oc adm must-gather --dest-dir="$1"'; by default nothing is collected
set -u

artifacts=${ARTIFACT_DIR:-artifacts}
step=$artifacts/wrapped-step
mkdir -p "$step"
"$@" 2>&1 | tee "$step/build-log.txt"
status=${PIPESTATUS[0]}
if [[ $status == 0 ]]; then
  rm -r "$step"
  exit 0
fi

echo '{"passed": false, "result": "FAILURE"}' >"$step/finished.json"
if [[ -n ${MGTRIAGE_GATHER:-} ]]; then
  bash -c "$MGTRIAGE_GATHER" gather "$step/cluster" >&2
fi
# The reports may not be written into their own input.
reports=$(mktemp -d) || exit "$status"
if problem=$({ mgtriage --artifacts "$reports" -- "$artifacts" >&3; } 2>&1); then
  cp "$reports"/* "$artifacts"
else
  echo "mgtriage could not run: $problem" | tee "$artifacts/triage-not-run.txt" >&2
fi 3>&1
rm -rf "$reports"
exit "$status"
