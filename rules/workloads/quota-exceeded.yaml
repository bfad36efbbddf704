id: quota-exceeded
title: A ResourceQuota is used up
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} is used up, so what it counts cannot be created"
match:
  signature:
    patterns:
      - 'exceeded quota: (?P<quota>[^\s,]+), requested: '
    blame: {kind: ResourceQuota, namespace: "{namespace}", name: "{quota}"}
explanation: >-
  The new object would take the namespace over a ResourceQuota, so the API server refuses it. The
  quota is what to fix, and a must-gather does not usually include it. A rolling update needs room
  for its extra pods.
next_steps:
  - text: Compare use with the limits.
    command: oc describe resourcequota,appliedclusterresourcequota -n {namespace}
  - text: Raise or remove the quota, or free some of what it counts.
    risk: Workloads may then take more than was planned for them.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go
examples:
  fires:
    - cause: ResourceQuota/example/compute
      kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: exceeded quota: compute, requested: pods=1, used: pods=4, limited: pods=4'
  quiet:
    - kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: status unknown for quota: compute, resources: pods'
