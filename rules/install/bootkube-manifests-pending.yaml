id: bootkube-manifests-pending
title: bootkube cannot create some manifests yet
severity: warning
grace: 10m
confidence: medium
summary: "The bootstrap machine cannot create some manifests yet"
match:
  signature:
    patterns:
      - 'failed to create some manifests'
      - 'unable to get REST mapping for "[^"]+\.(?:ya?ml|json)"'
    general: true
explanation: >-
  bootkube tries each manifest again until its API exists. Kinds such as MachineConfig and MachineSet
  appear only after operators have installed their CRDs, so every install prints this for a while. If
  it lasts, the control-plane machines have not joined, or a manifest that you added uses a kind that
  the cluster does not have.
next_steps:
  - text: See whether the control-plane nodes have joined.
    command: oc get nodes
  - text: If the file in the message is one that you added, check its apiVersion and kind.
references:
  - https://github.com/openshift/library-go/blob/master/pkg/assets/create/creater.go
# Seen in https://github.com/okd-project/okd/issues/213
examples:
  fires:
    - message: '"99_openshift-machineconfig_99-master-ssh.yaml": unable to get REST mapping for "99_openshift-machineconfig_99-master-ssh.yaml": no matches for kind "MachineConfig" in version "machineconfiguration.openshift.io/v1"'
  quiet:
    - message: 'Created "cvo-overrides.yaml" clusterversions.v1.config.openshift.io/version'
