id: ansible-control-plane-not-up
title: An OpenShift 3 install by openshift-ansible finds a component not running
severity: error
grace: 10m
confidence: medium
summary: "An OpenShift 3 install by openshift-ansible finds a component not running"
match:
  signature:
    patterns:
      - 'Control plane pods didn''t come up'
      - 'Could not find csr for nodes: '
      - '(?:Message: +|"msg": ")(?:Node start|Console install|Catalog install) failed\.'
    general: true
explanation: >-
  The playbook waited for the node service, the static pods or a node's certificate request, and gave
  up. Usually a host name does not resolve to the host's own address, etcd listens on another address
  than the API server uses, or images cannot be pulled. The console and catalog fail when the pod
  network or DNS does not work.
next_steps:
  - text: On the host, read the journal of origin-node or atomic-openshift-node. On a master, also run master-logs api api and master-logs etcd etcd.
  - text: Check that hostname -f matches the inventory and DNS on every host.
references:
  - https://github.com/openshift/openshift-ansible/tree/release-3.11/roles/openshift_control_plane
# Seen in https://github.com/openshift/openshift-ansible/issues/9894
examples:
  fires:
    - message: 'fatal: [master.example.com]: FAILED! => {"changed": false, "msg": "Control plane pods didn''t come up"}'
  quiet:
    - message: 'TASK [openshift_control_plane : Wait for control plane pods to appear]'
