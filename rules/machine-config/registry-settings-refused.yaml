id: registry-settings-refused
title: The cluster's registry or mirror settings are refused
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} reports that the cluster's registry or mirror settings are refused"
match:
  signature:
    patterns:
      - 'invalid entry for (?:insecure|blocked|allowed) registries|invalid format for (?:source|mirror) "'
      - 'conflicting mirrorSourcePolicy is set for the same source|cannot set mirrorSourcePolicy: NeverContactSource'
      - 'cannot block the repository being used by the payload'
    outranks: [machine-config-setting-refused]
explanation: >-
  The machine config controller cannot build registries.conf, so no registry change reaches the nodes.
  An entry must be a host or repository, without a scheme, tag or trailing slash. All mirror sets must
  agree on a source's mirrorSourcePolicy. The release's own repository can be blocked only if it has a
  mirror.
next_steps:
  - text: Find the named entry.
    command: oc get image.config.openshift.io,imagedigestmirrorsets,imagetagmirrorsets -o yaml
  - text: Correct that entry.
    changes: true
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/container-runtime-config/helpers.go
examples:
  fires:
    - message: 'invalid entry for insecure registries "https://registry.example.com"'
  quiet:
    - message: 'Applied ImageConfig cluster on MachineConfigPool worker'
