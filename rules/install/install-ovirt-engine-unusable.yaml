id: install-ovirt-engine-unusable
title: The oVirt Engine API cannot be used
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The oVirt Engine does not answer as its API should"
match:
  signature:
    patterns:
      - 'Tag not matched: expect <fault> but got <html>'
      - 'failed to connect to the Engine platform'
    outranks: [install-config-invalid, infrastructure-provisioning-failed]
explanation: >-
  The connection to the Engine failed, or the Engine sent a web page in place of an API answer.
  Usually the URL does not end in /ovirt-engine/api, or the user name lacks its profile, as in
  admin@internal. The installer reuses the answers saved in ~/.ovirt/ovirt-config.yaml.
next_steps:
  - text: Check the URL, user and CA in ~/.ovirt/ovirt-config.yaml, and try them with curl.
  - text: Correct that file and run the installer again.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/ovirt/validation.go
# Seen in https://github.com/openshift/installer/issues/3648
examples:
  fires:
    - message: 'FATAL failed to generate asset "Platform": Tag not matched: expect <fault> but got <html>'
  quiet:
    - message: 'Connected to the Engine platform'
