id: bare-metal-provisioning-failed
title: Ironic could not inspect, clean or provision a host
severity: error
grace: 10m
confidence: low
summary: "{subject} could not inspect, clean or provision a bare-metal host"
match:
  signature:
    patterns:
      - 'Image provisioning failed|Host adoption failed: |Failed to inspect hardware\. Reason|Failed to prepare to deploy|Deploy step .* failed|Cleaning failed: '
      - 'Validation of image href \S+ failed|Image failed to verify against checksum|Error erasing block device|Writing image to device \S+ failed'
    general: true
explanation: >-
  One of Ironic's steps failed, and the end of the message says which. Usually the image cannot be
  downloaded or does not match its checksum, a disk cannot be written or erased, or the BMC refused a
  request. The operator tries again, with longer pauses each time.
next_steps:
  - text: Read the host's state and its whole error.
    command: oc describe baremetalhosts -n openshift-machine-api
  - text: Read what the agent on the host logged.
    command: oc logs -n openshift-machine-api deployment/metal3 -c metal3-ramdisk-logs --tail=200
references:
  - https://github.com/metal3-io/baremetal-operator/blob/main/pkg/provisioner/ironic/ironic.go
  - https://github.com/openstack/ironic-python-agent/blob/master/ironic_python_agent/errors.py
  - https://github.com/openstack/ironic/blob/master/ironic/conductor/deployments.py
examples:
  fires:
    - message: 'Image provisioning failed: Deploy step deploy.write_image failed on node 1a2b.'
  quiet:
    - message: 'Image provisioning completed for host worker-0'
