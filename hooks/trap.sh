# shellcheck shell=bash
# Source this at the top of a bash job. If the job fails, the cluster is gathered and triaged,
# and the job still ends with its own exit code.
#
#   MGTRIAGE_INPUT      what to triage; by default `oc adm must-gather` collects it
#   ARTIFACT_DIR        where the reports go; by default ./artifacts
#   MGTRIAGE_FAIL_ON    error or warning: triage a passing job too, and fail it on such a finding

mgtriage_on_exit() {
  local job_status=$? triage_status=0
  local artifacts=${ARTIFACT_DIR:-artifacts} input=${MGTRIAGE_INPUT:-}
  if [[ $job_status == 0 && -z ${MGTRIAGE_FAIL_ON:-} ]]; then
    exit 0
  fi
  if [[ -z $input ]]; then
    input=$artifacts/must-gather
    oc adm must-gather --dest-dir="$input" >&2 || true
  fi
  mgtriage --artifacts "$artifacts" ${MGTRIAGE_FAIL_ON:+--fail-on "$MGTRIAGE_FAIL_ON"} -- "$input" || triage_status=$?
  if [[ $triage_status -gt 1 && ! -f $artifacts/triage.json ]] && mkdir -p "$artifacts"; then
    echo "mgtriage found nothing to read in $input." >"$artifacts/triage-not-run.txt"
  fi
  if [[ $job_status == 0 && $triage_status == 1 ]]; then
    exit 1
  fi
  exit "$job_status"
}

trap mgtriage_on_exit EXIT
