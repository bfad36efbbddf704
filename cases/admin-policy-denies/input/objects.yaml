items:
- kind: Pod
  metadata: {name: web, namespace: shop}
  spec: {nodeName: a}
  status:
    phase: Running
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}]
    containerStatuses:
      - name: web
        state: {waiting: {reason: CrashLoopBackOff}}
        lastState: {terminated: {exitCode: 1, message: 'dial tcp 10.128.0.7:5432: i/o timeout'}}
- kind: Pod
  metadata: {name: db, namespace: data, labels: {tier: db}}
  spec: {nodeName: a}
  status: {phase: Running, podIP: 10.128.0.7, conditions: [{type: Ready, status: 'True'}]}
- kind: AdminNetworkPolicy
  metadata: {name: first}
  spec:
    priority: 9
    subject: {pods: {namespaceSelector: {}, podSelector: {matchLabels: {tier: db}}}}
    ingress:
      - {action: Deny, from: [{namespaces: {}}]}
- kind: AdminNetworkPolicy
  metadata: {name: after}
  spec:
    priority: 10
    subject: {pods: {namespaceSelector: {}, podSelector: {matchLabels: {tier: db}}}}
    ingress:
      - {action: Allow, from: [{namespaces: {}}]}
kind: List
