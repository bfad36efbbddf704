id: fips-library-missing
title: A program cannot run in FIPS mode
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} reports that a program cannot run in FIPS mode"
match:
  signature:
    patterns:
      - 'FIPS mode is enabled, but the required (?:OpenSSL (?:backend|library)|GODEBUG)'
explanation: >-
  The host is in FIPS mode, and this Go program must then use validated cryptography. Usually its
  image has no OpenSSL, or another major version than it was built for, as with a RHEL 8 build of oc
  on RHEL 9. It stops rather than run without it.
next_steps:
  - text: Compare the RHEL version of the image or host with the one that the binary was built for.
  - text: Use the matching build, such as the RHEL 9 oc, or a UBI base image with openssl-libs.
    changes: true
# Seen in https://github.com/ansible/creator-ee/issues/397
examples:
  fires:
    - message: 'FIPS mode is enabled, but the required OpenSSL backend is unavailable'
  quiet:
    - message: 'FIPS mode is enabled'
