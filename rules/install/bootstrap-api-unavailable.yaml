id: bootstrap-api-unavailable
title: The Kubernetes API never came up
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The install stopped: the Kubernetes API never answered the installer"
match:
  signature:
    patterns:
      - 'Failed waiting for Kubernetes API|waiting for Kubernetes API: '
      - 'Bootstrap failed to complete: Get "?https://\S+:6443/version'
    about: [ClusterVersion]
explanation: >-
  Either the bootstrap machine did not start its temporary API server, or the installer cannot
  reach it. The first points at Ignition, the pull secret or the release image; the second at the
  api DNS record, the load balancer or a firewall.
next_steps:
  - text: From where the installer ran, check that the api name resolves and that port 6443 is open.
  - text: Collect the bootstrap machine's logs, from the install directory.
    command: openshift-install gather bootstrap
  - text: Read the logs of the release-image and bootkube services in the bundle.
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/openshift/installer/blob/00985119cc85e7f1a46c9adc9e4d64772a05e7a8/cmd/openshift-install/create.go
# Seen in https://github.com/openshift/installer/issues/7938
examples:
  fires:
    - message: 'level=fatal msg="Bootstrap failed to complete: waiting for Kubernetes API: context deadline exceeded"'
    - message: 'level=error msg=Failed waiting for Kubernetes API. This error usually happens when there is a problem on the bootstrap host that prevents creating a temporary control plane.'
    - message: 'level=error msg=Bootstrap failed to complete: Get "https://api.demo.example.com:6443/version": dial tcp 192.0.2.5:6443: connect: no route to host'
  quiet:
    - message: 'level=debug msg=Still waiting for the Kubernetes API: Get "https://api.demo.example.com:6443/version": EOF'
