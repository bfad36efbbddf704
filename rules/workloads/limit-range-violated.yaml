id: limit-range-violated
title: A LimitRange refuses a pod or claim
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} asks for an amount of {resource} that a LimitRange forbids"
match:
  signature:
    patterns:
      - '(?:minimum|maximum) (?P<resource>\S+) usage per (?:Container|Pod|PersistentVolumeClaim) is '
      - '(?P<resource>[\w./-]+) max limit to request ratio per (?:Container|Pod) is '
explanation: >-
  A LimitRange in the namespace sets bounds for requests and limits, and this object falls outside
  them. The message gives the bound and the value.
next_steps:
  - text: Read the bounds.
    command: oc describe limitrange -n {namespace}
  - text: Widen or remove the LimitRange, or change the workload's resources.
    risk: Workloads may then take more than was planned for them.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/plugin/pkg/admission/limitranger/admission.go
examples:
  fires:
    - kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: [minimum cpu usage per Container is 100m, but request is 10m, maximum memory usage per Pod is 1Gi.  No limit is specified]'
    - kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: memory max limit to request ratio per Container is 2, but provided ratio is 4.000000'
  quiet:
    - kind: Deployment
      message: 'Error creating: pods "web-5d8f-" is forbidden: failed quota: compute: must specify limits.memory'
