id: field-immutable
title: An update changes a field that cannot be changed
severity: error
grace: 10m
persistent: true
confidence: high
summary: "An update changes a field that cannot be changed"
match:
  signature:
    patterns:
      - 'The \w+ "\S+" is invalid: .*field is immutable'
      - 'cannot patch "\S+" with kind .*field is immutable'
      - 'updates to statefulset spec for fields other than'
      - 'pod updates may not (?:change fields other than|add or remove containers)'
      - 'is immutable after creation'
      - 'cannot change roleRef'
    outranks: [object-rejected-as-invalid]
explanation: >-
  Some fields are fixed when the object is created: a workload's selector, a Job's template, a
  StatefulSet's volumeClaimTemplates, a Service's clusterIP, a claim's class and a binding's roleRef. A
  new chart or operator version often changes one, or a replace drops a value that the cluster filled
  in.
next_steps:
  - text: Compare the manifest with the live object, using oc diff -f.
  - text: If the change was not intended, keep the live value.
    changes: true
  - text: Otherwise delete the object and create it again. For a StatefulSet, --cascade=orphan keeps its pods.
    risk: Deleting a workload stops its pods, and deleting a claim can delete its data.
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/apis/batch/validation/validation.go
  - https://github.com/openshift/kubernetes/blob/master/pkg/apis/apps/validation/validation.go
  - https://github.com/openshift/kubernetes/blob/master/pkg/apis/core/validation/validation.go
  - https://github.com/openshift/kubernetes/blob/master/pkg/apis/rbac/validation/validation.go
examples:
  fires:
    - message: 'The Deployment "web" is invalid: spec.selector: Invalid value: "app=web": field is immutable'
    - message: 'Error: UPGRADE FAILED: cannot patch "web" with kind Job: spec.template: field is immutable'
    - message: 'The StatefulSet "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than ''replicas'' are forbidden'
    - message: 'The Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than image'
    - message: 'The PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests'
    - message: 'The RoleBinding "view" is invalid: roleRef: Invalid value: "edit": cannot change roleRef'
  quiet:
    - message: 'the field was updated'
