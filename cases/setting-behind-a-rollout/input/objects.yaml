items:
- kind: ClusterOperator
  metadata: {name: console}
  status:
    conditions:
      - type: Available
        status: 'False'
        lastTransitionTime: '2024-01-01T11:00:00Z'
        message: 'DeploymentAvailable: 0 replicas available for console deployment'
- kind: Pod
  metadata: {name: console-bbbbb-x7k2p, namespace: openshift-console, creationTimestamp: '2024-01-01T11:00:00Z', ownerReferences: [{kind: ReplicaSet, name: console-bbbbb}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}]
    containerStatuses:
      - name: main
        restartCount: 12
        state: {waiting: {reason: CrashLoopBackOff}}
        lastState:
          terminated:
            exitCode: 1
            message: 'cannot start'
- kind: ReplicaSet
  metadata: {name: console-ccccc, namespace: openshift-console, creationTimestamp: '2023-12-01T00:00:00Z', ownerReferences: [{kind: Deployment, name: console}]}
  spec: {template: {spec: {containers: [{name: main, args: [--listen]}]}}}
- kind: ReplicaSet
  metadata: {name: console-bbbbb, namespace: openshift-console, creationTimestamp: '2024-01-01T11:00:00Z', ownerReferences: [{kind: Deployment, name: console}]}
  spec: {template: {spec: {containers: [{name: main, args: [--listen, --redirect]}]}}}
- kind: Console
  metadata:
    name: cluster
    creationTimestamp: '2023-12-01T00:00:00Z'
    managedFields: [{manager: kubectl-edit, time: '2024-01-01T10:59:00Z'}]
  spec: {authentication: {logoutRedirect: logout}}
kind: List
