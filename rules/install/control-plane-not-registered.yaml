id: control-plane-not-registered
title: No control-plane machine has registered as a node
severity: error
confidence: medium
summary: "No control-plane machine has registered with the bootstrap API server"
match:
  check: control-plane-not-registered
explanation: >-
  The bootstrap machine serves the API, and it has no nodes. So no pod can be scheduled and no operator
  can report. The machines did not boot, could not fetch their config from api-int on port 22623, or
  their kubelets cannot reach api-int on port 6443.
next_steps:
  - text: Read the console of a control-plane machine, to see whether Ignition has finished.
  - text: Check that api-int resolves from those machines, and that the load balancer sends ports 22623 and 6443 to the bootstrap machine.
  - text: Collect the bundle again with the machines' addresses, as --master.
    command: openshift-install gather bootstrap
references:
  - https://github.com/openshift/installer/blob/main/docs/user/troubleshootingbootstrap.md
examples:
  fires:
    - cause: Node
      files:
        log-bundle-1/bootstrap/journals/bootkube.log: "Jan 01 10:00:00 bootstrap bootkube.sh[1]: Starting cluster-bootstrap..."
        log-bundle-1/resources/nodes.json: '{"kind": "List", "items": []}'
        log-bundle-1/resources/pods.json: |
          {"kind": "List", "items": [{"kind": "Pod", "metadata": {"name": "etcd-operator-1", "namespace": "openshift-etcd-operator"},
            "status": {"phase": "Pending", "conditions": [{"type": "PodScheduled", "status": "False", "message": "no nodes available to schedule pods"}]}}]}
  quiet:
    - files:
        log-bundle-1/bootstrap/journals/bootkube.log: "Jan 01 10:00:00 bootstrap bootkube.sh[1]: Starting cluster-bootstrap..."
        log-bundle-1/resources/nodes.json: '{"kind": "List", "items": [{"kind": "Node", "metadata": {"name": "master-0"}}]}'
