id: pod-could-not-start
title: A pod could not start
severity: warning
confidence: low
summary: "{subject} could not start"
match:
  ended:
    kinds: [Pod]
    event: '^(?:FailedMount|FailedAttachVolume|FailedCreatePodSandBox|NetworkNotReady|PodWasPending)$'
    lasts: 45s
explanation: >-
  It had a node, and waited for a volume or for its network. A few tries are normal when a pod is
  new, or its node has just started.
next_steps:
  - text: Read its events from that time.
    command: oc get events -n {namespace}
examples:
  fires:
    - objects:
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: shop}
          type: Warning
          reason: FailedMount
          message: MountVolume.SetUp failed
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
          count: 9
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: shop}
          type: Warning
          reason: FailedMount
          message: MountVolume.SetUp failed
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
