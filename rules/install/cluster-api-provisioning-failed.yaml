id: cluster-api-provisioning-failed
title: The installer's Cluster API controllers did not finish
severity: error
grace: 10m
confidence: medium
summary: "The installer timed out or failed while it created the network or the first machines"
match:
  signature:
    patterns:
      - 'infrastructure was not ready within \d'
      - 'failed to provision control-plane machines'
      - 'failed to run cluster api system: '
    general: true
    outranks: [infrastructure-provisioning-failed, requests-throttled]
explanation: >-
  Recent installers create the infrastructure with Cluster API controllers that run on the same host.
  Those controllers retry errors from the provider until the time is up, so this line rarely says why.
  Look for a quota, a missing permission or a machine that gets no IP address. "Failed to run cluster
  api system" means that the controllers did not start on the host.
next_steps:
  - text: Read the errors of the controllers in .openshift_install.log, where they are logged at debug level.
  - text: Read status.conditions in the files under .clusterapi_output in the install directory.
references:
  - https://github.com/openshift/installer/blob/main/pkg/infrastructure/clusterapi/clusterapi.go
examples:
  fires:
    - message: 'FATAL failed to fetch Cluster: failed to generate asset "Cluster": failed to create cluster: infrastructure was not ready within 15m0s: client rate limiter Wait returned an error: context deadline exceeded'
    - message: 'FATAL failed to fetch Cluster: failed to generate asset "Cluster": failed to create cluster: failed to provision control-plane machines within 15m0s: context deadline exceeded'
  quiet:
    - message: 'INFO Waiting up to 15m0s for network infrastructure to become ready...'
