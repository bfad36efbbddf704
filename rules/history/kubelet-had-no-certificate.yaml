id: kubelet-had-no-certificate
title: A kubelet had no serving certificate
severity: warning
confidence: medium
summary: "The kubelet of {subject} had no serving certificate"
match:
  ended: {min_count: 10, lasts: 9m}
logs:
  - in: ^journal/
    anchors: ["no serving certificate available"]
    pattern: 'no serving certificate available for the kubelet'
explanation: >-
  Its request was not approved. Meanwhile the node's logs, exec and metrics failed.
next_steps:
  - text: Read why the approver passed over it.
    command: oc logs -n openshift-cluster-machine-approver deployment/machine-approver -c machine-approver-controller
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet.go
examples:
  fires:
    - cause: Node/a
      objects:
        - {kind: Node, metadata: {name: a}}
      files:
        host_service_logs/masters/kubelet_service.log: |
          Jan 01 11:00:00 a kubelet[7]: no serving certificate available for the kubelet
          Jan 01 11:01:00 a kubelet[7]: no serving certificate available for the kubelet
          Jan 01 11:02:00 a kubelet[7]: no serving certificate available for the kubelet
          Jan 01 11:03:00 a kubelet[7]: no serving certificate available for the kubelet
          Jan 01 11:04:00 a kubelet[7]: no serving certificate available for the kubelet
          Jan 01 11:05:00 a kubelet[7]: no serving certificate available for the kubelet
          Jan 01 11:06:00 a kubelet[7]: no serving certificate available for the kubelet
          Jan 01 11:07:00 a kubelet[7]: no serving certificate available for the kubelet
          Jan 01 11:08:00 a kubelet[7]: no serving certificate available for the kubelet
          Jan 01 11:09:00 a kubelet[7]: no serving certificate available for the kubelet
  quiet:
    - objects:
        - {kind: Node, metadata: {name: a}}
      files:
        host_service_logs/masters/kubelet_service.log: |
          Jan 01 11:00:00 a kubelet[7]: no serving certificate available for the kubelet
