id: bmc-redfish-fails
title: Ironic cannot control a host through its BMC
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot read or change a host's state through its BMC"
match:
  signature:
    patterns:
      - 'Redfish connection failed for node|Redfish exception occurred|Redfish set boot device failed'
      - 'Failed to get power state for node \S+ Error: (?:[^I]|I[^P])|Failed to change power state to ''|Failed to set node power state to|During sync_power_state, max retries exceeded'
explanation: >-
  The BMC did not answer, or refused the request, and the end of the message says which. A 401 means
  wrong credentials or a locked account. A 404 means a wrong system path in bmc.address, which differs
  by vendor. CERTIFICATE_VERIFY_FAILED means that the BMC's certificate, often self-signed, is not
  trusted.
next_steps:
  - text: Read the host's error and its BMC address.
    command: oc describe baremetalhosts -n openshift-machine-api
  - text: From a control plane node, list /redfish/v1/Systems on the BMC with curl and the same credentials.
  - text: Correct the address or the Secret, or give the BMC a certificate that the cluster trusts.
    changes: true
  - text: >-
      If the certificate is self-signed and the management network is trusted, set
      bmc.disableCertificateVerification.
    risk: Anyone on that network can then pose as the BMC and get its password.
references:
  - https://github.com/openstack/ironic/blob/master/ironic/common/exception.py
  - https://github.com/openstack/ironic/blob/master/ironic/conductor/verify.py
  - https://github.com/openstack/ironic/blob/master/ironic/conductor/utils.py
examples:
  fires:
    - message: 'Failed to get power state for node 1a2b. Error: Redfish connection failed for node 1a2b: Unable to connect to https://192.0.2.20/redfish/v1/'
  quiet:
    - message: 'Successfully set node 1a2b power state to power on'
