items:
- kind: ClusterVersion
  metadata: {name: version}
  status: {history: [{state: Completed, version: 4.16.8, completionTime: '2023-12-01T00:00:00Z'}]}
- kind: Node
  metadata:
    name: a
    annotations:
      machineconfiguration.openshift.io/state: Unreconcilable
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b
      machineconfiguration.openshift.io/reason: "can't reconcile config rendered-worker-a with rendered-worker-b: ignition passwd user section contains unsupported changes: non-core user: unreconcilable"
  status:
    conditions: [{type: Ready, status: 'True'}]
- kind: MachineConfigPool
  metadata: {name: worker}
  spec: {machineConfigSelector: {matchLabels: {role: worker}}}
  status:
    conditions: [{type: NodeDegraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}]
- kind: MachineConfig
  metadata: {name: 60-extra-user, labels: {role: worker}, creationTimestamp: '2024-01-01T10:58:00Z'}
  spec: {config: {passwd: {users: [{name: extra}]}}}
kind: List
