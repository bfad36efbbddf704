id: claim-had-no-volume
title: A claim got no volume
severity: warning
confidence: medium
summary: "{subject} got no volume"
match:
  ended:
    kinds: [PersistentVolumeClaim]
    event: '^(?:ProvisioningFailed|ExternalProvisioning)$'
    lasts: 1m
explanation: >-
  Its provisioner failed to make a volume, or did not answer, so the pods that mount it could not start.
next_steps:
  - text: Read its events from that time.
    command: oc get events -n {namespace}
examples:
  fires:
    - objects:
        - kind: Event
          involvedObject: {kind: PersistentVolumeClaim, name: data, namespace: shop}
          type: Warning
          reason: ProvisioningFailed
          message: failed to provision volume
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
          count: 9
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: PersistentVolumeClaim, name: data, namespace: shop}
          type: Warning
          reason: ProvisioningFailed
          message: failed to provision volume
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
