id: registry-not-allowed
title: The image configuration does not allow a registry
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The image configuration does not allow registry {registry}"
match:
  signature:
    patterns:
      - 'registry (?P<registry>\S+) is blocked in /'
      - 'registry "(?P<registry>[^"]+)" not allowed by (?:empty )?whitelist'
    outranks: [request-forbidden]
explanation: >-
  The registry is listed in blockedRegistries, or is missing from allowedRegistriesForImport. A mirror
  set with NeverContactSource also blocks the source registry. In that case the real error is why the
  mirror failed.
next_steps:
  - text: Read the lists and the mirror sets.
    command: oc get image.config.openshift.io,imagedigestmirrorset,imagetagmirrorset -o yaml
  - text: Use an allowed registry or mirror the image. Change the list only if your policy allows this registry.
    changes: true
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/docker/docker_client.go
  - https://github.com/openshift/openshift-apiserver/blob/main/pkg/image/apis/image/validation/whitelist/whitelister.go
examples:
  fires:
    - message: 'initializing source docker://registry.example.com/shop/web:1: registry registry.example.com is blocked in /etc/containers/registries.conf or /etc/containers/registries.conf.d'
    - message: 'spec.tags[latest].from.name: Forbidden: registry "registry.example.com" not allowed by whitelist: "quay.io:443"'
  quiet:
    - message: 'registry registry.example.com is allowed'
