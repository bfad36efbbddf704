id: object-rejected-as-invalid
title: The API server rejects an object as invalid
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot apply {resource} {item}: the API server rejects it as invalid"
match:
  signature:
    # Refused status updates are left out: healthy operators meet them and retry.
    patterns:
      - '(?P<resource>[A-Z]\w+)[\w.]* "(?P<item>[^"]+)" is invalid: \[?(?:spec|metadata|data|type|roleRef|rules|subjects|webhooks|parameters|provisioner|status\.storedVersions)\b'
explanation: >-
  The object does not pass validation, or the change touches a field that cannot be altered once
  set. Often the copy in the cluster was edited or recreated by hand and no longer fits the
  manifest.
next_steps:
  - text: Read which field is refused.
    command: oc describe {object}
  - text: Compare that field of {resource} {item} with the manifest that is being applied. If the field is immutable, find what depends on the object before anyone recreates it.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apimachinery/pkg/api/errors/errors.go
examples:
  fires:
    - kind: ClusterVersion
      message: 'error running apply for deployment "openshift-console/downloads" (290 of 433): Deployment.apps "downloads" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable'
    - kind: Deployment
      message: 'Error creating: Pod "web-5d8f-x2v4q" is invalid: spec.containers[0].volumeMounts[0].name: Not found: "data"'
  quiet:
    - message: 'KubeAPIServer.operator.openshift.io "cluster" is invalid: status.latestAvailableRevision: Invalid value: "integer": must only increase'
