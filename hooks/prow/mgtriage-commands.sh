#!/bin/bash
# A post step. Steps do not share their artifacts, so this one collects its own must-gather.
# It fails only on a finding, and only when MGTRIAGE_FAIL_ON asks for that.
set -u

input=${MGTRIAGE_INPUT:-}
if [[ -z $input ]]; then
  if [[ ! -f ${KUBECONFIG:-} ]]; then
    echo "No kubeconfig, so there is no cluster to triage."
    exit 0
  fi
  input=$(mktemp -d) || exit 0
  trap 'rm -rf "$input"' EXIT
  timeout 15m oc adm must-gather --dest-dir="$input" >/dev/null || true
fi

status=0
mgtriage --artifacts "${ARTIFACT_DIR:-artifacts}" ${MGTRIAGE_FAIL_ON:+--fail-on "$MGTRIAGE_FAIL_ON"} -- "$input" || status=$?
if [[ $status == 1 ]]; then
  exit 1
fi
