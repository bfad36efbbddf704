id: install-nutanix-prism-refuses
title: The Nutanix settings do not match Prism Central
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The Nutanix settings in install-config.yaml do not match Prism Central"
match:
  signature:
    patterns:
      - 'failed to connect to the prism-central with the configured credentials'
      - 'UUID does not correspond to a valid (?:prism element|subnet) in Prism'
    outranks: [install-config-invalid]
explanation: >-
  The installer could not log in to Prism Central, or could not look up a cluster or subnet there. The
  UUID may be wrong. The same message appears when the password is wrong or the certificate is not
  trusted, so read the error at its end.
next_steps:
  - text: Log in to Prism Central as the same user, and compare the UUIDs of the cluster and subnet.
  - text: Correct platform.nutanix. For an x509 error, add Prism Central's CA to the host's trust store and to additionalTrustBundle.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/nutanix/validation.go
examples:
  fires:
    - message: 'platform.nutanix.subnetUUIDs: Invalid value: "c7938dc6": the subnet UUID does not correspond to a valid subnet in Prism: ENTITY_NOT_FOUND'
  quiet:
    - message: 'Connecting to Prism Central pc.example.com'
