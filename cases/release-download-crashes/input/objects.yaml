kind: List
items:
- kind: ClusterVersion
  metadata: {name: version}
  status:
    conditions:
      - type: ReleaseAccepted
        status: 'False'
        lastTransitionTime: '2024-01-01T11:00:00Z'
        message: 'Unable to download and prepare the update: deadline exceeded, reason: "DeadlineExceeded", message: "Job was active longer than specified deadline"'
- kind: Pod
  metadata: {name: version-x7k2p-q4w8n, namespace: openshift-cluster-version, creationTimestamp: '2024-01-01T11:57:00Z'}
  spec: {nodeName: a}
  status:
    phase: Running
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:57:00Z'}]
    containerStatuses:
    - name: main
      restartCount: 3
      state: {waiting: {reason: CrashLoopBackOff}}
      lastState:
        terminated:
          exitCode: 1
          message: "mv: cannot create directory '/etc/cvo/updatepayloads/a': No space left on device"
