id: operator-degraded
title: An operator is degraded
severity: error
grace: 40m
confidence: low
summary: "{subject} is degraded"
match:
  check: operator-degraded
logs:
  - in: ^openshift-cluster-version/
    anchors: ["Update error"]
    pattern: 'cluster operator (?P<target>\S+) is Degraded=True'
    continues: '^(?:time="[^"]*" )?(?:level=\w+ msg="?|(?:ERROR|INFO) )?\w*(?:Degraded|Available): '
    subject: {kind: ClusterOperator, name: "{target}"}
  - in: ^installer/
    anchors: ["Degraded is True"]
    pattern: 'Cluster operator (?P<target>\S+) Degraded is True with'
    continues: '^(?:time="[^"]*" )?(?:level=\w+ msg="?|(?:ERROR|INFO) )?\w*(?:Degraded|Available): '
    subject: {kind: ClusterOperator, name: "{target}"}
  - in: ^openshift-cluster-version/
    anchors: ["running apply for"]
    pattern: 'Cluster operator (?P<target>\S+) is (?:degraded|reporting a failure)'
    subject: {kind: ClusterOperator, name: "{target}"}
  - in: ^openshift-cluster-version/
    anchors: ["Done syncing"]
    pattern: '^Done syncing for clusteroperator "(?P<target>[^"]+)"'
    subject: {kind: ClusterOperator, name: "{target}"}
    effect: closes
  # A pass succeeded. A bare "Result of work: []" is no proof: 4.4 to 4.6 also log it as a pass begins.
  - in: ^openshift-cluster-version/
    anchors: ["Result of work: errs=[]", "Reconciling at attempt 0"]
    pattern: '^Result of work: errs=\[\]|in state Reconciling at attempt 0'
    effect: closes-all
  - in: ^installer/
    anchors: ["Install complete", "Waiting up to"]
    pattern: 'Install complete!|Waiting up to \S+ .*for (?:the Kubernetes API|bootstrapping|the cluster)'
    effect: closes-all
explanation: >-
  Degraded=True is a lasting mismatch between what the operator wants and what runs, and it holds up
  an update. It is a warning after 5 minutes and an error after 40.
next_steps:
  - text: Read the conditions of the {name} operator in full.
    command: oc describe clusteroperator {name}
  - text: Collect its namespaces, if they are not in this input.
    command: oc adm inspect clusteroperator/{name}
references:
  - https://github.com/openshift/api/blob/master/config/v1/types_cluster_operator.go
examples:
  fires:
    - cause: ClusterOperator/dns
      objects:
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            conditions:
              - {type: Degraded, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', message: an old error is still quoted here}
