id: static-pod-inputs-missing
title: A static pod's Secrets or ConfigMaps are not there yet
severity: error
grace: 10m
confidence: medium
summary: "{subject} waits for Secrets or ConfigMaps that a new revision needs"
match:
  signature:
    patterns:
      - 'missing required resources: \[?(?:configmaps|secrets): '
      - 'RequiredInstallerResourcesMissing'
    general: true
explanation: >-
  A control-plane operator installs a revision only when all its Secrets and ConfigMaps exist. This
  is normal early in an install, and briefly at each new revision. If it lasts, the controller that
  makes them is blocked, often by an unavailable service-ca or etcd operator, or by missing
  control-plane nodes.
next_steps:
  - text: Read the other conditions of the same operator, and check those that it depends on.
    command: oc get clusteroperators etcd service-ca kube-apiserver kube-controller-manager kube-scheduler
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/vendor/github.com/openshift/library-go/pkg/operator/staticpod/controller/installer/installer_controller.go
examples:
  fires:
    - message: 'InstallerControllerDegraded: missing required resources: [configmaps: config-0,kube-apiserver-pod-0, secrets: etcd-client-0]'
  quiet:
    - message: 'all required resources are present'
