#!/bin/bash
# A post step. Steps do not share their artifacts, so this one collects its own must-gather.
# It fails only on a finding, and only when MGTRIAGE_FAIL_ON asks for that.
set -u

artifacts=${ARTIFACT_DIR:-artifacts}
not_run() {
  mkdir -p "$artifacts" && echo "$1" | tee "$artifacts/triage-not-run.txt"
}

input=${MGTRIAGE_INPUT:-}
if [[ -z $input ]]; then
  if [[ ! -f ${KUBECONFIG:-} ]]; then
    not_run "No kubeconfig, so there is no cluster to triage."
    exit 0
  fi
  # Earlier steps leave the way to a cluster behind a proxy, and the image for one without the internet.
  for settings in proxy-conf.sh must-gather-image.sh; do
    if [[ -f ${SHARED_DIR:-}/$settings ]]; then
      set +u
      # shellcheck disable=SC1090
      source "$SHARED_DIR/$settings"
      set -u
    fi
  done
  input=$(mktemp -d) || exit 0
  trap 'rm -rf "$input"' EXIT
  # At its own time limit, oc still copies what it has. Killed from outside, it copies nothing.
  oc adm must-gather --dest-dir="$input" --timeout="${MUST_GATHER_TIMEOUT:-15m}" ${MUST_GATHER_IMAGE:+"$MUST_GATHER_IMAGE"} >/dev/null || true
fi

status=0
mgtriage --artifacts "$artifacts" ${MGTRIAGE_FAIL_ON:+--fail-on "$MGTRIAGE_FAIL_ON"} -- "$input" || status=$?
if [[ $status == 1 ]]; then
  exit 1
elif [[ $status != 0 && ! -f $artifacts/triage.json ]]; then
  not_run "mgtriage found nothing to read: the cluster could not be gathered. See this step's log."
fi
