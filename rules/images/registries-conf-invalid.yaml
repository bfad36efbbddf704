id: registries-conf-invalid
title: The registry or signature configuration cannot be read
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The container tools cannot read registries.conf or policy.json"
match:
  signature:
    patterns:
      - 'mixing sysregistry v1/v2 is not supported'
      - 'loading registries configuration "[^"]+": '
      - 'invalid policy in "[^"]+": '
    outranks: [image-pull-failed, syntax-error]
explanation: >-
  No image can be pulled while the file is invalid. It has a syntax error, mixes the old and new
  formats, or has a location with https:// in front. On a cluster node it is made from the image
  configuration and the mirror sets, unless a MachineConfig replaces it.
next_steps:
  - text: Read the file that the message names, then the settings that it comes from.
    command: oc get image.config.openshift.io,imagedigestmirrorset,imagecontentsourcepolicy -o yaml
  - text: Correct the entry. Write a registry as host[:port][/path], without a scheme.
    changes: true
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/pkg/sysregistriesv2/system_registries_v2.go
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/signature/policy_config.go
examples:
  fires:
    - message: 'Error: loading registries configuration "/etc/containers/registries.conf": mixing sysregistry v1/v2 is not supported'
  quiet:
    - message: 'level=debug msg="Loading registries configuration \"/etc/containers/registries.conf\""'
