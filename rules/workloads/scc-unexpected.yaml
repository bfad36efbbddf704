id: scc-unexpected
title: A platform pod runs under the wrong SCC
severity: error
reported: when-linked
confidence: high
summary: "Platform pods were admitted under {subject}, which they do not work with"
match:
  check: scc-unexpected
explanation: >-
  Admission picks the SCC with the highest priority that a pod may use. One that was added or
  changed can outrank the SCC a platform pod was built for, and the pod then runs as the wrong user.
next_steps:
  - text: Compare the priorities.
    command: oc get scc
  - text: See who may use it.
    command: oc adm policy who-can use scc {name}
  - text: Remove its priority or its broad grant, then delete the failing pods so that they are admitted again.
    changes: true
examples:
  fires:
    - cause: SecurityContextConstraints/vendor-agent
      objects:
        - kind: Pod
          metadata:
            name: dns-1
            namespace: openshift-dns
            annotations: {openshift.io/scc: vendor-agent}
          spec: {nodeName: worker-0}
          status:
            phase: Running
            containerStatuses:
              - name: dns
                state:
                  waiting: {reason: CreateContainerConfigError, message: container has runAsNonRoot and image will run as root}
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: Pod
          metadata:
            name: dns-1
            namespace: openshift-dns
            annotations: {openshift.io/scc: restricted}
          spec: {nodeName: worker-0}
          status:
            phase: Running
            containerStatuses:
              - name: dns
                state:
                  waiting: {reason: CreateContainerConfigError, message: container has runAsNonRoot and image will run as root}
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
