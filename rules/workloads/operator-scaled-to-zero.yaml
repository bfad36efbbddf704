id: operator-scaled-to-zero
title: A Deployment that the cluster needs is scaled to zero
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} is scaled to zero"
match:
  check: operator-scaled-to-zero
explanation: >-
  Nothing runs for this Deployment. A ClusterOperator has no heartbeat, so one whose operator is
  stopped keeps its last status, green or not, and never reaches a new version.
next_steps:
  - text: See whether an override keeps the cluster from restoring it, and remove that.
    command: oc get clusterversion version -o jsonpath={.spec.overrides}
  - text: Find out who stopped it and why, then start it again.
    command: oc scale {object} --replicas=1
    risk: It undoes any changes that were made by hand while it was off.
examples:
  fires:
    - cause: Deployment/openshift-dns-operator/dns-operator
      objects:
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            conditions:
              - {type: Available, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Deployment
          metadata: {name: dns-operator, namespace: openshift-dns-operator}
          spec: {replicas: 0}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            conditions:
              - {type: Available, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Deployment
          metadata: {name: web, namespace: shop}
          spec: {replicas: 0}
