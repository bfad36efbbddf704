id: operator-crd-missing
title: An operator watches a kind whose CRD is not installed
severity: error
grace: 10m
confidence: medium
summary: "An operator watches a kind whose CRD is not installed"
match:
  signature:
    patterns:
      - 'if kind is a CRD, it should be installed before calling Start'
    general: true
explanation: >-
  The operator cannot start a watch because the cluster does not serve that kind, and it exits when its
  caches time out. The CRD was not installed or upgraded with the operator, or it belongs to another
  operator or a disabled capability.
next_steps:
  - text: Look for the kind and version that the message names.
    command: oc api-resources
  - text: Install the CRD, or the operator that provides it. Helm does not upgrade the files of a chart's crds folder.
    changes: true
references:
  - https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/internal/source/kind.go
examples:
  fires:
    - message: 'ERROR controller-runtime.source if kind is a CRD, it should be installed before calling Start {"kind": "Route.route.openshift.io"}'
  quiet:
    - message: 'Starting EventSource'
