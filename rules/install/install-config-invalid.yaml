id: install-config-invalid
title: The install configuration is invalid
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The install stopped: install-config.yaml is not valid"
match:
  signature:
    patterns:
      - 'failed to load asset "Install Config": |invalid "install-config\.yaml" file'
    about: [ClusterVersion]
explanation: >-
  The installer checks its configuration before it creates anything, and refused it. The message
  gives the path of each field and what is wrong with it.
next_steps:
  - text: Look up the fields that this installer accepts.
    command: openshift-install explain installconfig
  - text: Correct those fields and run the installer again.
    changes: true
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
examples:
  fires:
    - message: 'level=fatal msg=failed to fetch Master Machines: failed to load asset "Install Config": failed to create install config: invalid "install-config.yaml" file: proxy.httpProxy: Unsupported value: "ftp": supported values: "http"'
  quiet:
    - message: 'level=info msg=Consuming Install Config from target directory'
