id: loki-storage-secret-invalid
title: A LokiStack's object storage settings are missing or wrong
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A LokiStack's object storage settings are missing or wrong"
match:
  signature:
    patterns:
      - 'Missing object storage (?:secret|CA config map)'
      - 'Invalid object storage (?:secret|schema|CA configmap) contents'
explanation: >-
  The Loki Operator deploys nothing until spec.storage names a Secret in the LokiStack's namespace with
  all keys for its type. For S3 those are bucketnames, endpoint, access_key_id and access_key_secret.
next_steps:
  - text: Compare spec.storage with the Secret's keys.
    command: oc get lokistacks -A -o yaml
  - text: Create or correct the Secret or ConfigMap.
    changes: true
references:
  - https://github.com/grafana/loki/blob/HEAD/operator/internal/handlers/internal/storage/ca_configmap.go
  - https://github.com/grafana/loki/blob/HEAD/operator/internal/handlers/internal/storage/storage.go
examples:
  fires:
    - message: 'Degraded: Missing object storage secret'
    - message: 'Degraded: Invalid object storage secret contents: missing secret field'
  quiet:
    - message: 'object storage ready'
