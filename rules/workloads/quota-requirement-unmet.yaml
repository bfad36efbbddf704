id: quota-requirement-unmet
title: A ResourceQuota demands requests or limits
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} demands a request or limit that a pod does not set"
match:
  signature:
    patterns:
      - 'failed quota: (?P<quota>[^\s:]+): must specify'
    blame: {kind: ResourceQuota, namespace: "{namespace}", name: "{quota}"}
explanation: >-
  Where a ResourceQuota counts CPU or memory, every container must declare it. Platform pods
  mostly set no limits, so such a quota keeps them out. The quota is what to fix, and a
  must-gather does not usually include it.
next_steps:
  - text: Compare use with the limits.
    command: oc describe resourcequota,appliedclusterresourcequota -n {namespace}
  - text: Remove that resource from the quota, or supply defaults with a LimitRange.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go
examples:
  fires:
    - cause: ResourceQuota/example/compute
      kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: failed quota: compute: must specify limits.cpu for: web; limits.memory for: web'
    - cause: ResourceQuota/example/compute
      kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: failed quota: compute: must specify limits.memory'
  quiet:
    - kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: exceeded quota: compute, requested: pods=1, used: pods=4, limited: pods=4'
