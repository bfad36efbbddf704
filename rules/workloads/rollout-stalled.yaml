id: rollout-stalled
title: A rollout is stuck
severity: error
grace: 10m
confidence: low
summary: "{subject} {pace} {progress}"
match:
  check: rollout-stalled
logs:
  - in: ^openshift-cluster-version/
    anchors: [". status: ("]
    pattern: '^\s*(?P<type>Deployment|Daemonset) (?P<target>\S+) is not ready\. status: '
    subject: {kind: "{type}", name: "{target}"}
  - in: ^openshift-cluster-version/
    anchors: ["Update error"]
    pattern: '(?P<type>deployment|daemonset) (?P<ns>[^/ ]+)/(?P<target>\S+) (?:has a replica failure|is not available|is not progressing|is progressing|is Progressing=False)'
    subject: {kind: "{type}", namespace: "{ns}", name: "{target}"}
  - in: ^openshift-cluster-version/
    anchors: ["running apply for"]
    pattern: 'error running apply for (?P<type>deployment|daemonset) "(?:(?P<ns>[^"/]+)/)?(?P<target>[^"]+)" \(\d+ of \d+\): (?:timed out waiting for the condition|(?:deployment|daemonset) \S+ (?:has|is) )'
    subject: {kind: "{type}", namespace: "{ns}", name: "{target}"}
  - in: ^openshift-cluster-version/
    anchors: ["Running sync for d"]
    pattern: '^Running sync for (?P<type>deployment|daemonset) "(?:(?P<ns>[^"/]+)/)?(?P<target>[^"]+)"'
    subject: {kind: "{type}", namespace: "{ns}", name: "{target}"}
    effect: names
  - in: ^openshift-cluster-version/
    anchors: ["Done syncing"]
    pattern: '^Done syncing for (?P<type>deployment|daemonset) "(?:(?P<ns>[^"/]+)/)?(?P<target>[^"]+)"'
    subject: {kind: "{type}", namespace: "{ns}", name: "{target}"}
    effect: closes
  # A pass succeeded. A bare "Result of work: []" is no proof: 4.4 to 4.6 also log it as a pass begins.
  - in: ^openshift-cluster-version/
    anchors: ["Result of work: errs=[]", "Reconciling at attempt 0"]
    pattern: '^Result of work: errs=\[\]|in state Reconciling at attempt 0'
    effect: closes-all
explanation: >-
  The object itself was written; its pods are what is missing. Up to 4.3 the cluster-version
  operator waits for them and then says only "Could not update deployment", while the counts are in
  its log.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
  - text: See which of its pods are not ready.
    command: oc get pods -n {namespace} -o wide
  - text: Collect the namespace, if it is not in this input.
    command: oc adm inspect namespace/{namespace}
  - text: Collect a snapshot of the cluster, if this was only a log.
    command: oc adm must-gather
references:
  - https://bugzilla.redhat.com/show_bug.cgi?id=1804854
  - https://github.com/openshift/cluster-version-operator/blob/main/lib/resourcebuilder/apps.go
  - https://github.com/openshift/cluster-version-operator/blob/release-4.3/lib/resourcebuilder/apps.go
examples:
  fires:
    - cause: Deployment/shop/web
      files:
        cvo.log: |
          2024-01-01T11:30:00Z I0101 11:30:00.000000       1 sync.go:1] Running sync for deployment "shop/web" (3 of 9)
          2024-01-01T11:30:00Z I0101 11:30:00.000000       1 sync.go:1] Deployment web is not ready. status: (replicas: 2, updated: 2, ready: 1, unavailable: 1)
          2024-01-01T11:59:00Z I0101 11:59:00.000000       1 sync.go:1] Deployment web is not ready. status: (replicas: 2, updated: 2, ready: 1, unavailable: 1)
    - cause: Deployment/shop/web
      objects:
        - kind: Deployment
          metadata: {name: web, namespace: shop}
          spec: {replicas: 2}
          status:
            replicas: 2
            updatedReplicas: 2
            readyReplicas: 1
            conditions:
              - {type: Progressing, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', reason: ProgressDeadlineExceeded}
    - cause: Deployment/shop/web
      files:
        cvo.log: |
          2024-01-01T11:59:00Z E0101 11:59:00.000000       1 sync.go:1] error running apply for deployment "shop/web" (3 of 9): deployment shop/web is Progressing=False: ProgressDeadlineExceeded: ReplicaSet "web-5d8f" has timed out progressing.
  quiet:
    - files:
        cvo.log: |
          2024-01-01T11:30:00Z I0101 11:30:00.000000       1 sync.go:1] Deployment web is not ready. status: (replicas: 2, updated: 2, ready: 1, unavailable: 1)
          2024-01-01T11:45:00Z I0101 11:45:00.000000       1 sync.go:1] Done syncing for deployment "shop/web" (3 of 9)
    - objects:
        - kind: Deployment
          metadata: {name: web, namespace: shop}
          spec: {replicas: 2}
          status:
            replicas: 2
            updatedReplicas: 2
            readyReplicas: 2
            conditions:
              - {type: Available, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
      files:
        cvo.log: |
          2024-01-01T11:30:00Z I0101 11:30:00.000000       1 sync.go:1] Deployment web is not ready. status: (replicas: 2, updated: 2, ready: 1, unavailable: 1)
          2024-01-01T11:59:00Z I0101 11:59:00.000000       1 sync.go:1] Deployment web is not ready. status: (replicas: 2, updated: 2, ready: 1, unavailable: 1)
