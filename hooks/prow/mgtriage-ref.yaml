# A step for OpenShift CI's step registry. List it under `post`, before the cluster is destroyed.
ref:
  as: mgtriage
  # Any image that has mgtriage and bash, such as one built from the Containerfile.
  from: mgtriage
  cli: latest
  commands: mgtriage-commands.sh
  # These take effect only where the workflow sets allow_best_effort_post_steps and
  # allow_skip_on_success. Remove both to let MGTRIAGE_FAIL_ON fail any job.
  best_effort: true
  optional_on_success: true
  timeout: 30m0s
  grace_period: 30s
  resources:
    requests:
      cpu: 500m
      memory: 500Mi
  env:
    - name: MGTRIAGE_FAIL_ON
      default: ""
      documentation: With error or warning, the step fails on a finding at least that severe.
    - name: MUST_GATHER_TIMEOUT
      default: 15m
      documentation: How long must-gather may collect before it copies what it has.
  documentation: Names the cause of a failed install or update, in a report that Spyglass shows.
