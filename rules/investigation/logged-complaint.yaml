id: logged-complaint
title: A log complains since the failure began
severity: error
grace: 10m
confidence: medium
summary: "{complaint}, ever since {victim} began to fail"
match:
  check: logged-complaint
explanation: >-
  Nothing here reports itself unhealthy, but this line first appeared around the first symptom and
  has been repeated since. It is in the log of something that the victim depends on.
next_steps:
  - text: Read the quoted line in its context, and look at what it speaks of.
    command: oc describe {object}
examples:
  fires:
    - cause: Route/shop/web
      objects:
        - kind: ClusterOperator
          metadata: {name: ingress}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: 'sync failed'}
        - kind: Pod
          metadata: {name: router-1, namespace: openshift-ingress, ownerReferences: [{kind: DaemonSet, name: router}]}
          status: {phase: Running, podIP: 10.0.0.7, conditions: [{type: Ready, status: 'True'}]}
        - kind: Route
          metadata: {name: web, namespace: shop}
      files:
        namespaces/openshift-ingress/pods/router-1/router/router/logs/current.log: |
          2024-01-01T06:00:00Z started
          2024-01-01T10:58:00Z error in backend shop:web
          2024-01-01T11:10:00Z error in backend shop:web
          2024-01-01T11:22:00Z error in backend shop:web
          2024-01-01T11:34:00Z error in backend shop:web
          2024-01-01T11:46:00Z error in backend shop:web
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: ingress}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: 'sync failed'}
        - kind: Pod
          metadata: {name: router-1, namespace: openshift-ingress, ownerReferences: [{kind: DaemonSet, name: router}]}
          status: {phase: Running, podIP: 10.0.0.7, conditions: [{type: Ready, status: 'True'}]}
        - kind: Route
          metadata: {name: web, namespace: shop}
      files:
        namespaces/openshift-ingress/pods/router-1/router/router/logs/current.log: |
          2024-01-01T06:00:00Z started
          2024-01-01T10:20:00Z error in backend shop:web
          2024-01-01T10:25:00Z error in backend shop:web
          2024-01-01T10:30:00Z error in backend shop:web
