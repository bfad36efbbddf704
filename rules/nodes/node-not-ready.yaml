id: node-not-ready
title: A node is not ready
severity: error
grace: 10m
summary: "{subject} is not ready"
match:
  check: node-not-ready
logs:
  # Evidence only: what the journal says of a node that is in trouble.
  - in: ^journal/
    anchors: ["ailed to run kubelet", "ailed to run Kubelet", "nable to register node", "PLEG is not healthy", "no space left on device", "certificate has expired", "Out of memory: "]
    pattern: 'ailed to run [kK]ubelet|nable to register node|PLEG is not healthy|no space left on device|certificate has expired|Out of memory: '
  - in: ^journal/
    anchors: ["ailed to ensure lease exists"]
    pattern: 'ailed to ensure lease exists.*(?:x509: |Unauthorized)'
  - in: ^journal/
    anchors: ["Failed with result"]
    pattern: '(?:kubelet|crio|NetworkManager|ovs-\w+)\.service: Failed with result'
  - in: ^journal/
    anchors: ["dispatcher: "]
    pattern: '<warn>.*dispatcher: .* failed'
explanation: >-
  Its pods count as unready, and every operator with a pod there goes red. A reboot in an update
  gets 15 minutes before it counts.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
  - text: Read the node's journal. The kubelet serves it, so if that is down use SSH or the console.
    command: oc adm node-logs {name} -u kubelet -u crio --tail=200
examples:
  fires:
    - cause: Node/worker-0
      objects:
        - kind: Node
          metadata: {name: worker-0}
          status:
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: Node
          metadata: {name: worker-0}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
    - objects:
        - kind: Node
          metadata:
            name: worker-0
            annotations: {machineconfiguration.openshift.io/state: Working}
          status:
            conditions:
              - {type: Ready, status: Unknown, lastTransitionTime: '2024-01-01T11:55:00Z'}
