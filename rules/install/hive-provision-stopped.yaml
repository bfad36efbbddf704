id: hive-provision-stopped
title: Hive could not install a cluster
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that Hive could not install a cluster"
match:
  signature:
    patterns:
      - 'Provisioning failed terminally \(see the ProvisionStopped|Install attempts limit reached'
      - 'Provision \S+ failed\. Next provision |Install job failed due to deadline being exceeded'
      - 'No clusters in pool are ready to be claimed'
    general: true
explanation: >-
  Hive, which ACM also uses, runs openshift-install in a provision pod, and it has not succeeded. The
  reason is in the ProvisionFailed condition and in that pod's log. After the last allowed attempt
  Hive stops. A claim on a pool waits until one of its clusters is installed and running.
next_steps:
  - text: Read the ProvisionFailed condition.
    command: oc describe clusterdeployments -A
  - text: Give the log of the provision pod's hive container to mgtriage.
references:
  - https://github.com/openshift/hive/blob/master/pkg/controller/clusterdeployment/clusterprovisions.go
examples:
  fires:
    - message: 'Provisioning failed terminally (see the ProvisionStopped condition for details)'
  quiet:
    - message: 'Provision is not stopped'
