id: olm-routine-retry
title: OLM retries a routine update
severity: note
confidence: medium
summary: "This message is harmless by itself: OLM lost a race with one of its own updates, and tries again"
match:
  signature:
    patterns:
      - '(?:Could not update Operator status|error updating ClusterServiceVersion status).*the object has been modified'
      - 'level=warning msg="unable to set termination log path"'
    harmless: true
explanation: >-
  Several OLM controllers write the same objects, and the one that comes second tries again. A catalog
  pod also warns that it cannot write a termination log, then serves as usual. Neither stops an
  operator from installing.
next_steps:
  - text: If an operator does not install, read the conditions of its Subscription and CSV.
    command: oc get subscriptions.operators.coreos.com -A
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/operator_controller.go
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operator.go
  - https://github.com/operator-framework/operator-registry/blob/master/cmd/opm/serve/serve.go
examples:
  fires:
    - message: 'error updating ClusterServiceVersion status: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "db.v1.2.0": the object has been modified; please apply your changes to the latest version and try again'
    - message: 'level=warning msg="unable to set termination log path" error="open /dev/termination-log: permission denied"'
  quiet:
    - message: 'error updating ClusterServiceVersion status: etcdserver: request timed out'
