id: bundle-unpack-job-failed
title: OLM could not unpack an operator bundle
severity: error
grace: 10m
confidence: medium
summary: "The Job that unpacks an operator bundle failed"
match:
  signature:
    patterns:
      - 'bundle unpacking failed\. Reason: '
      - 'Bundle extract Job failed with Reason'
explanation: >-
  OLM pulls each bundle image in a Job in the catalog's namespace, with a limit of ten minutes. The
  image usually could not be pulled: it is not mirrored, or the pull secret or proxy is wrong. By
  default OLM does not try again while the failed Job exists.
next_steps:
  - text: Find the Job and why its pod did not run.
    command: oc get jobs,events -n openshift-marketplace
  - text: Once the image can be pulled, delete the failed Job and the ConfigMap of the same name. If nothing follows, create the Subscription again.
    changes: true
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/operator.go
# Seen in https://github.com/operator-framework/operator-lifecycle-manager/pull/2093
examples:
  fires:
    - message: 'bundle unpacking failed. Reason: DeadlineExceeded, and Message: Job was active longer than specified deadline'
  quiet:
    - message: 'unpack job not completed'
