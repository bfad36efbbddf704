id: ignition-version-unsupported
title: An Ignition config has a spec version that the reader does not support
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot use an Ignition config, because of its spec version"
match:
  signature:
    patterns:
      - '(?:fetch config|acquire config|parse config|Ignition failed|ignition\[\d+\]): unsupported config version|(?m:^unsupported config version$)'
      - 'invalid config version \(couldn''t parse\)'
      - '(?:unknown|invalid) version\. Supported spec versions'
    outranks: [config-server-unreachable]
explanation: >-
  Ignition reads only the spec versions that it knows. Usually the boot image and the config come from
  different releases: RHCOS up to 4.5 reads spec 2, later images read spec 3, and an old image does not
  know a newer 3.x. A MachineConfig with a missing or too new ignition.version fails in the same way.
next_steps:
  - text: Read ignition.version in the config, and compare the release of the boot image with that of the cluster.
  - text: See which boot image belongs to the installer's release.
    command: openshift-install coreos print-stream-json
  - text: Boot the image of the cluster's release, or write the config with a spec version that the image supports.
    changes: true
references:
  - https://github.com/coreos/ignition/blob/main/config/shared/errors/errors.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/common/helpers.go
examples:
  fires:
    - message: 'ignition[712]: failed to fetch config: unsupported config version'
    - message: 'parsing Ignition config failed: unknown version. Supported spec versions: 2.2, 3.0, 3.1, 3.2'
  quiet:
    - message: 'ignition[712]: Ignition 2.14.0'
