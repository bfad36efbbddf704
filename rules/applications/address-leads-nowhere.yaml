id: address-leads-nowhere
title: An application is given an address that leads nowhere
severity: error
grace: 10m
confidence: high
summary: "{flaw}"
match:
  check: address-leads-nowhere
explanation: >-
  One of the pod's variables names a Service of this cluster, or a port of it, that is not there. A
  missing name counts only if a workload has it, a Service nearly has it, or the pod's log complains
  of it.
next_steps:
  - text: Compare the address with the Services that there are.
    command: oc get services -n {namespace}
  - text: Correct the address, or the Service, whichever was changed.
    changes: true
examples:
  fires:
    - cause: Pod/shop/web-0
      objects:
        - &cache {kind: Service, metadata: {name: cache, namespace: shop}, spec: {ports: [{port: 6379}]}}
        - {kind: Pod, metadata: {name: web-0, namespace: shop}, spec: {containers: [{name: web, env: [{name: CACHE_ADDR, value: 'cache:6380'}]}]}}
  quiet:
    - objects:
        - *cache
        - {kind: Pod, metadata: {name: web-0, namespace: shop}, spec: {containers: [{name: web, env: [{name: CACHE_ADDR, value: 'cache:6379'}]}]}}
