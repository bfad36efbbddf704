items:
- kind: ClusterVersion
  metadata: {name: version}
  status:
    conditions:
      - type: ReleaseAccepted
        status: 'False'
        lastTransitionTime: '2024-01-01T11:00:00Z'
        message: 'Unable to download and prepare the update: deadline exceeded, reason: "DeadlineExceeded", message: "Job was active longer than specified deadline"'
- kind: Event
  metadata: {name: pull, namespace: openshift-cluster-version}
  involvedObject: {kind: Pod, name: version--x7k2p-q4w8n, namespace: openshift-cluster-version}
  type: Warning
  reason: Failed
  message: 'Failed to pull image "mirror.example.com/release:4.16.8": x509: certificate has expired or is not yet valid'
  firstTimestamp: '2024-01-01T11:50:00Z'
  lastTimestamp: '2024-01-01T11:50:00Z'
kind: List
