id: config-server-certificate-rejected
title: Ignition rejects the certificate of the machine config server
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} rejects the certificate of the machine config server"
match:
  signature:
    patterns:
      - ':22623/config/\S+ (?:tls: failed to verify certificate: )?x509: certificate (?:signed by unknown authority|has expired or is not yet valid)'
    outranks: [certificate-untrusted, certificate-expired]
explanation: >-
  A machine trusts only the CA that is written in its master.ign or worker.ign. An unknown authority
  usually means that the .ign files come from different runs of the installer, or that the load balancer
  ends TLS on port 22623 instead of passing TCP through. A certificate that is expired or not yet valid
  usually means a wrong clock on the machine or its hypervisor.
next_steps:
  - text: Check the machine's clock, and see which certificate api-int presents on port 22623 with openssl s_client.
  - text: On a running cluster, get the current worker config.
    command: oc extract -n openshift-machine-api secret/worker-user-data-managed --keys=userData --to=-
  - text: >-
      Set the load balancer to TCP mode. For a new install, create all .ign files in one run in an empty
      directory, and boot every machine from them.
    changes: true
references:
  - https://github.com/coreos/ignition/blob/main/internal/resource/http.go
# Seen in https://github.com/okd-project/okd/issues/165
examples:
  fires:
    - message: 'ignition[483]: GET error: Get "https://api-int.shop.example.com:22623/config/master": x509: certificate signed by unknown authority'
    - message: 'Get "https://api-int.shop.example.com:22623/config/worker": tls: failed to verify certificate: x509: certificate has expired or is not yet valid'
  quiet:
    - message: 'ignition[483]: GET https://api-int.shop.example.com:22623/config/master: attempt #1'
