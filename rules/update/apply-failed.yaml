id: apply-failed
title: The API server does not take a manifest of the release
severity: error
grace: 10m
settle: 2m
summary: "The release cannot be applied to {subject}"
match:
  check: apply-failed
logs:
  - in: ^openshift-cluster-version/
    anchors: ["running apply for"]
    pattern: 'error running apply for (?P<type>\w+) "(?:(?P<ns>[^"/]+)/)?(?P<target>[^"]+)"'
    continues: '^\t'
    subject: {kind: "{type}", namespace: "{ns}", name: "{target}"}
  - in: ^openshift-cluster-version/
    anchors: ["Done syncing"]
    pattern: '^Done syncing for (?P<type>\w+) "(?:(?P<ns>[^"/]+)/)?(?P<target>[^"]+)"'
    subject: {kind: "{type}", namespace: "{ns}", name: "{target}"}
    effect: closes
  # A pass succeeded. A bare "Result of work: []" is no proof: 4.4 to 4.6 also log it as a pass begins.
  - in: ^openshift-cluster-version/
    anchors: ["Result of work: errs=[]", "Reconciling at attempt 0"]
    pattern: '^Result of work: errs=\[\]|in state Reconciling at attempt 0'
    effect: closes-all
explanation: >-
  The cluster-version operator wrote this object and the API server refused it. ClusterVersion gives
  only the class of the error; the log has the server's own words.
next_steps:
  - text: Find the server's own words in the log.
    command: oc logs -n openshift-cluster-version deployment/cluster-version-operator --tail=500
  - text: Read its full status.
    command: oc get {object} -o yaml
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/task.go
examples:
  fires:
    - cause: Role/shop/reader
      files:
        cvo.log: |
          2024-01-01T11:30:00Z E0101 11:30:00.000000       1 sync.go:1] error running apply for role "shop/reader" (17 of 61): the answer was no
          2024-01-01T11:58:00Z I0101 11:58:00.000000       1 sync.go:1] Running sync 4.5.1 (force=false) on generation 2 in state Updating at attempt 5
          2024-01-01T11:58:01Z I0101 11:58:01.000000       1 sync.go:1] Result of work: []
          2024-01-01T11:59:00Z E0101 11:59:00.000000       1 sync.go:1] error running apply for role "shop/reader" (17 of 61): the answer was no
    - cause: Role/shop/reader
      files:
        cvo.log: |
          2024-01-01T11:30:00Z E0101 11:30:00.000000       1 sync.go:1] error running apply for role "shop/reader" (17 of 61): the answer was no
          2024-01-01T11:59:00Z E0101 11:59:00.000000       1 sync.go:1] error running apply for role "shop/reader" (17 of 61): the answer was no
    - cause: Role/shop/reader
      objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Partial, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions:
              - {type: Failing, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: 'Could not update role "shop/reader" (17 of 61): the server has forbidden updates to this resource'}
  quiet:
    - files:
        cvo.log: |
          2024-01-01T11:30:00Z E0101 11:30:00.000000       1 sync.go:1] error running apply for role "shop/reader" (17 of 61): the answer was no
          2024-01-01T11:34:00Z I0101 11:34:00.000000       1 sync.go:1] apply: 4.16.1 on generation 2 in state Reconciling at attempt 0
    - files:
        cvo.log: |
          2024-01-01T11:30:00Z E0101 11:30:00.000000       1 sync.go:1] error running apply for role "shop/reader" (17 of 61): the answer was no
          2024-01-01T11:31:00Z I0101 11:31:00.000000       1 sync.go:1] Result of work: errs=[]
    - files:
        cvo.log: |
          2024-01-01T11:30:00Z E0101 11:30:00.000000       1 sync.go:1] error running apply for role "shop/reader" (17 of 61): the answer was no
          2024-01-01T11:31:00Z I0101 11:31:00.000000       1 sync.go:1] Done syncing for role "shop/reader" (17 of 61)
