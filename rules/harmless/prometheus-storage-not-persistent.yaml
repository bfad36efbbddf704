id: prometheus-storage-not-persistent
title: Prometheus has no persistent storage
severity: note
confidence: medium
summary: "This message is harmless by itself: Prometheus keeps its metrics in temporary storage, which is the default"
match:
  signature:
    patterns:
      - 'Prometheus is running without persistent storage which can lead to data loss'
    harmless: true
explanation: >-
  The monitoring operator shows this advice with Degraded=False. Monitoring works and updates are not
  blocked. A replica loses its history when its pod is replaced, so production clusters should give it
  a volume.
next_steps:
  - text: To keep the history, see whether prometheusK8s has a volumeClaimTemplate.
    command: oc get configmap cluster-monitoring-config -n openshift-monitoring -o yaml
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/pkg/client/status_reporter.go
examples:
  fires:
    - message: 'Prometheus is running without persistent storage which can lead to data loss during upgrades and cluster disruptions.'
  quiet:
    - message: 'pod has unbound immediate PersistentVolumeClaims'
