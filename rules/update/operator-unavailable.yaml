id: operator-unavailable
title: An operator is not available
severity: error
grace: 20m
confidence: low
summary: "{subject} is not available"
match:
  check: operator-unavailable
logs:
  - in: ^openshift-cluster-version/
    anchors: ["Update error"]
    pattern: 'cluster operator (?P<target>\S+) is Available=False'
    continues: '^(?:time="[^"]*" )?(?:level=\w+ msg="?|(?:ERROR|INFO) )?\w*(?:Degraded|Available): '
    subject: {kind: ClusterOperator, name: "{target}"}
  - in: ^installer/
    anchors: ["Available is False"]
    pattern: 'Cluster operator (?P<target>\S+) Available is False with'
    continues: '^(?:time="[^"]*" )?(?:level=\w+ msg="?|(?:ERROR|INFO) )?\w*(?:Degraded|Available): '
    subject: {kind: ClusterOperator, name: "{target}"}
  - in: ^openshift-cluster-version/
    anchors: ["running apply for"]
    pattern: 'Cluster operator (?P<target>\S+) (?:is not available|has not yet reported success)'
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
  Available=False means that part of the component does not work. Healthy updates show short blips,
  so this is a warning after 5 minutes and an error after 20.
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
              - {type: Available, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
    - cause: ClusterOperator/dns
      files:
        install.log: |
          level=error msg=Cluster operator dns Available is False with NoPods: none is running
          level=fatal msg=failed to initialize the cluster: Cluster operator dns is not available
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            conditions:
              - {type: Available, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
