id: oc-mirror-finds-no-release
title: oc-mirror finds no release to mirror
severity: error
grace: 10m
confidence: medium
summary: "oc-mirror finds no release or no signature for the requested versions"
match:
  signature:
    patterns:
      - '\[GetReleaseReferenceImages\] (?:no release images found|error)'
      - '\[GenerateReleaseSignatures\] no signature found'
      - '\[release collector\] could not find release images'
      - 'No upgrade path for \S+ in target channel'
    general: true
explanation: >-
  oc-mirror asks the update service which releases a channel holds, and then fetches their signatures.
  The channel, version or architecture does not exist there, or a proxy blocks the request. For disk
  to mirror, the configuration must be the one that made the archives.
next_steps:
  - text: Check that minVersion and maxVersion exist in the channel, and that this host reaches api.openshift.com and mirror.openshift.com.
references:
  - https://github.com/openshift/oc-mirror/blob/main/internal/pkg/release/cincinnati.go
examples:
  fires:
    - message: '[ERROR]  : [GetReleaseReferenceImages] no release images found'
  quiet:
    - message: '[INFO]   : collecting release images...'
