id: release-not-verified
title: A release's signature cannot be verified
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The update is refused: the signature of the release cannot be verified"
match:
  signature:
    patterns:
      - 'The update cannot be verified: '
      - 'Unable to apply \S+ the image may not be safe to use'
    about: [ClusterVersion]
explanation: >-
  The cluster applies only a release that is named by digest and signed with a key that it trusts.
  A disconnected cluster needs the signature in a ConfigMap, and nightly or CI builds are not
  signed with the release key. The cluster stays on its current version.
next_steps:
  - text: Read the state of the update.
    command: oc adm upgrade
  - text: See which signatures the cluster holds.
    command: oc get configmaps -n openshift-config-managed -l release.openshift.io/verification-signatures
  - text: Request the release by digest, and apply the signature ConfigMap made when it was mirrored. Forcing the update also skips the other safety checks.
    changes: true
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/updatepayload.go
  - https://github.com/openshift/library-go/blob/master/pkg/verify/verify.go
examples:
  fires:
    - message: 'The update cannot be verified: release images that are not accessed via digest cannot be verified'
    - message: 'Retrieving payload failed version="4.14.2" image="registry.example.com/release@sha256:1a2b" failure=The update cannot be verified: unable to verify sha256:1a2b against keyrings: verifier-public-key-redhat'
  quiet:
    - message: 'Target release version="4.14.2" image="registry.example.com/release:4.14.2" cannot be verified, but continuing anyway because the update was forced: release images that are not accessed via digest cannot be verified'
