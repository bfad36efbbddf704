id: build-packages-unavailable
title: A build cannot reach its package repositories
severity: error
grace: 10m
confidence: medium
summary: "A build cannot reach its package repositories"
match:
  signature:
    patterns:
      - 'There are no enabled repositories in'
      - 'Failed to download metadata for repo'
    general: true
explanation: >-
  dnf has no repository that it can use. RHEL repositories need an entitlement, which builds do not get
  by default. Otherwise a proxy or DNS is in the way, or the base image's release has reached its end
  and its mirrors are gone.
next_steps:
  - text: Read the URL and error above this line, and the files in the image's /etc/yum.repos.d.
  - text: Use a current UBI image, mount the etc-pki-entitlement Secret as a build volume, or set the build's proxy.
    changes: true
# Seen in https://github.com/opendatahub-io/notebooks/pull/2408
# Seen in https://github.com/IBM/cloudpak-gitops/issues/173
examples:
  fires:
    - message: 'Error: There are no enabled repositories in "/etc/yum.repos.d"'
    - message: 'Error: Failed to download metadata for repo ''baseos'''
  quiet:
    - message: 'Metadata cache created'
