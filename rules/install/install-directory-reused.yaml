id: install-directory-reused
title: The install directory holds an earlier attempt
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The install directory still holds the state of an earlier install"
match:
  signature:
    patterns:
      - 'There may already be a running cluster'
explanation: >-
  The directory has state files from an earlier run of create cluster. The installer cannot resume an
  install, and refuses to overwrite that state. If the earlier run only timed out, openshift-install
  wait-for install-complete goes on watching it.
next_steps:
  - text: Find out whether the earlier cluster or its cloud resources still exist. Keep metadata.json until they are gone.
  - text: To start again, run openshift-install destroy cluster on this directory. Then use a new, empty directory.
    risk: This deletes the earlier cluster and its data.
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/cluster/cluster.go
examples:
  fires:
    - message: 'FATAL failed to fetch Cluster: failed to load asset "Cluster": "terraform.tfstate" already exists.  There may already be a running cluster'
  quiet:
    - message: 'INFO Creating infrastructure resources...'
