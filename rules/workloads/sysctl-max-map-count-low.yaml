id: sysctl-max-map-count-low
title: The node's vm.max_map_count is too low for the program
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The node's vm.max_map_count is too low for the program"
match:
  signature:
    patterns:
      - 'max virtual memory areas vm\.max_map_count \[\d+\] is too low'
explanation: >-
  Elasticsearch, OpenSearch and programs that embed them refuse to start below this kernel limit. It is
  a setting of the whole node, so a restricted pod cannot change it.
next_steps:
  - text: Read vm.max_map_count on the node with sysctl.
  - text: Raise it on those nodes with a Tuned profile, or set node.store.allow_mmap to false.
    changes: true
# Seen in https://github.com/openshift-istio/origin/issues/4
examples:
  fires:
    - message: '[1]: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]'
  quiet:
    - message: 'vm.max_map_count = 262144'
