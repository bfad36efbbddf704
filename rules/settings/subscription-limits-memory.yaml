id: subscription-limits-memory
title: A Subscription sets its operator's memory limit
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, and its operator is killed at that limit"
match:
  setting:
    kind: Subscription
    at: [spec.config.resources.limits.memory]
    when: OOMKilled
    certain: true
explanation: >-
  OLM puts the resources of a Subscription's config in place of those that the operator's authors
  chose. An edit of the Deployment is undone.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/doc/design/subscription-config.md
examples:
  fires:
    - cause: Subscription/openshift-db/db
      objects:
        - kind: Pod
          metadata:
            name: db-1
            namespace: openshift-db
            ownerReferences: [{kind: ClusterServiceVersion, name: db.v1}]
          spec: {nodeName: a}
          status:
            phase: Running
            containerStatuses:
              - name: web
                restartCount: 9
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState: {terminated: {exitCode: 137, reason: OOMKilled}}
        - {kind: ClusterServiceVersion, metadata: {name: db.v1, namespace: openshift-db}}
        - kind: Subscription
          metadata: {name: db, namespace: openshift-db}
          spec: {config: {resources: {limits: {memory: 96Mi}}}}
          status: {installedCSV: db.v1}
  quiet:
    - objects:
        - kind: Pod
          metadata:
            name: db-1
            namespace: openshift-db
            ownerReferences: [{kind: ClusterServiceVersion, name: db.v1}]
          spec: {nodeName: a}
          status:
            phase: Running
            containerStatuses:
              - name: web
                restartCount: 9
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState: {terminated: {exitCode: 137, reason: OOMKilled}}
        - {kind: ClusterServiceVersion, metadata: {name: db.v1, namespace: openshift-db}}
        - kind: Subscription
          metadata: {name: db, namespace: openshift-db}
          spec: {name: db}
          status: {installedCSV: db.v1}
