id: kubelet-optional-path-absent
title: An optional kubelet file does not exist
severity: note
confidence: medium
summary: "This message is harmless by itself: an optional file or directory of the kubelet does not exist yet"
match:
  signature:
    patterns:
      - 'Unable to read config path.*path does not exist, ignoring'
      - 'Flexvolume plugin directory at \S+ does not exist\. Recreating'
      - 'Failed to read data from checkpoint.*checkpoint is not found'
    harmless: true
explanation: >-
  A worker may have no directory for static pods, and a new node has no plugin directory or device
  checkpoint. The kubelet goes on without them. Only a control-plane node needs files in
  /etc/kubernetes/manifests.
next_steps:
  - text: If control-plane pods are missing, check their installer pods.
    command: oc get pods -n openshift-kube-apiserver
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/config/file.go
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/volume/flexvolume/probe.go
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/cm/devicemanager/manager.go
examples:
  fires:
    - message: '"Unable to read config path" err="path does not exist, ignoring" path="/etc/kubernetes/manifests"'
  quiet:
    - message: '"Unable to read config path" err="open /etc/kubernetes/manifests: permission denied"'
