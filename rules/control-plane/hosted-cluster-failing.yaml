id: hosted-cluster-failing
title: A hosted cluster is not working
severity: error
grace: 30m
confidence: low
summary: "{subject} reports trouble in its condition {condition}"
match:
  object:
    kinds: [HostedCluster]
    fields: {metadata.deletionTimestamp: null}
    conditions:
      - {type: ValidConfiguration, status: "False"}
      - {type: ValidReleaseImage, status: "False"}
      - {type: ValidOIDCConfiguration, status: "False"}
      - {type: SupportedHostedCluster, status: "False"}
      - {type: ValidHostedControlPlaneConfiguration, status: "False"}
      - {type: ValidAWSIdentityProvider, status: "False"}
      - {type: InfrastructureReady, status: "False"}
      - {type: EtcdAvailable, status: "False"}
      - {type: KubeAPIServerAvailable, status: "False"}
      - {type: Available, status: "False"}
      - {type: Degraded, status: "True"}
      - {type: ReconciliationSucceeded, status: "False"}
explanation: >-
  HyperShift runs this cluster's control plane as pods in the management cluster, in a namespace
  named after the HostedCluster and its own namespace. Whatever fails there fails the guest.
next_steps:
  - text: Read all its conditions.
    command: oc describe hostedclusters.hypershift.openshift.io {name} -n {namespace}
  - text: Look at the pods of its control plane.
    command: oc get pods -n {namespace}-{name}
references:
  - https://github.com/openshift/hypershift/blob/main/support/conditions/conditions.go
examples:
  fires:
    - objects:
        - kind: HostedCluster
          metadata: {name: demo, namespace: clusters}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: Waiting for Kube APIServer deployment to become available
    - cause: Pod/clusters-demo/etcd-0
      objects:
        - kind: HostedCluster
          metadata: {name: demo, namespace: clusters}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: Waiting for etcd to reach quorum
        - kind: Pod
          metadata: {name: etcd-0, namespace: clusters-demo}
          spec: {nodeName: a}
          status:
            phase: Running
            containerStatuses:
              - name: web
                restartCount: 9
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState: {terminated: {exitCode: 1, message: no space left on device}}
  quiet:
    - objects:
        - kind: HostedCluster
          metadata: {name: demo, namespace: clusters}
          status:
            conditions:
              - type: Available
                status: 'True'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: The hosted control plane is available
              - {type: Degraded, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', message: ''}
