id: install-ova-upload-failed
title: The CoreOS image cannot be uploaded to vSphere
severity: error
grace: 10m
confidence: medium
summary: "The installer cannot upload the CoreOS image to an ESXi host"
match:
  signature:
    patterns:
      - 'failed to upload: Post "?https://\S+/nfc/'
    outranks: [infrastructure-provisioning-failed, connection-timed-out, host-name-unknown]
explanation: >-
  The installer uploads the OVA straight to an ESXi host, not to vCenter. So it must resolve the names
  of the ESXi hosts and reach them on port 443. A firewall, a proxy, missing DNS records or a slow
  link are the usual causes.
next_steps:
  - text: From the host that runs the installer, resolve the ESXi host in the URL and connect to its port 443.
  - text: Open that path, or run the installer from a machine near the hosts. Destroy the failed cluster before you try again.
    changes: true
# Seen in https://github.com/openshift/installer/issues/4761
examples:
  fires:
    - message: 'ERROR Error: failed to upload: Post "https://esx1.example.com/nfc/52a9/disk-0.vmdk": context deadline exceeded'
  quiet:
    - message: 'failed to upload: Post "https://quay.example.com/v2/": EOF'
