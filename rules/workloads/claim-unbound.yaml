id: claim-unbound
title: A volume claim is not bound
severity: error
grace: 10m
reported: when-linked
follows: [storage]
summary: "{subject} has no volume"
match:
  object:
    kinds: [PersistentVolumeClaim]
    fields: {status.phase: "^(?:Pending|Lost)$"}
    quote: [spec.storageClassName]
explanation: >-
  No volume matches the claim, and none has been provisioned for it. A claim may wait for its first
  pod by design, so this counts only when a pod needs it.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
  - text: See which storage classes exist.
    command: oc get storageclass
examples:
  fires:
    - cause: PersistentVolumeClaim/shop/data
      objects:
        - kind: PersistentVolumeClaim
          metadata: {name: data, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          status: {phase: Pending}
        - kind: Pod
          metadata: {name: web-1, namespace: shop}
          spec:
            volumes:
              - persistentVolumeClaim: {claimName: data}
          status:
            phase: Pending
            conditions:
              - {type: PodScheduled, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: PersistentVolumeClaim
          metadata: {name: data, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          status: {phase: Pending}
