id: resource-metrics-missing
title: The metrics API has no data for pods or nodes
severity: error
grace: 10m
confidence: medium
summary: "The metrics API has no CPU or memory figures for some pods or nodes"
match:
  signature:
    patterns:
      - 'no metrics returned from resource metrics API'
      - 'did not receive metrics for (?:any ready|targeted) pods'
      - 'unable to fetch metrics from resource metrics API'
      - '"Failed to scrape node[",]'
    general: true
explanation: >-
  This is normal for a minute or two after a pod or node starts, and while the pods are not ready. If
  it lasts, metrics-server or prometheus-adapter is down or cannot reach the kubelets on port 10250.
  Kubelet serving certificates that wait for approval are a common reason.
next_steps:
  - text: See whether any metrics arrive.
    command: oc adm top nodes
  - text: Check the metrics API.
    command: oc get apiservice/v1beta1.metrics.k8s.io
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/controller/podautoscaler/metrics/client.go
  - https://github.com/kubernetes-sigs/metrics-server/blob/master/pkg/scraper/scraper.go
examples:
  fires:
    - message: 'failed to get cpu utilization: unable to get metrics for resource cpu: no metrics returned from resource metrics API'
  quiet:
    - message: 'the HPA was able to successfully calculate a replica count'
