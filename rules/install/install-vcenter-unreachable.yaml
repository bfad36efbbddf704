id: install-vcenter-unreachable
title: The installer cannot connect to vCenter
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The installer cannot connect to vCenter"
match:
  signature:
    patterns:
      - 'unable to connect to vCenter \S+ Ensure provided information is correct'
    outranks: [install-config-invalid, certificate-untrusted]
explanation: >-
  The login to vCenter failed, and the end of the message says why. Most often the host that runs the
  installer does not trust vCenter's root CA. Otherwise the host name, user name or password is wrong.
next_steps:
  - text: Open the vCenter URL with curl from the same host, and see whether the certificate is accepted.
  - text: For an x509 error, add vCenter's root CA certificates to the system trust store and run update-ca-trust extract.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/vsphere/vsphere.go
examples:
  fires:
    - message: 'FATAL failed to generate asset "Platform": unable to connect to vCenter vc.example.com. Ensure provided information is correct and client certs have been added to system trust: Post "https://vc.example.com/sdk": x509: certificate signed by unknown authority'
  quiet:
    - message: 'INFO Connecting to vCenter vc.example.com'
