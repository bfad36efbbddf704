id: bundle-api-not-served
title: An operator bundle uses an API that the cluster lacks
severity: error
grace: 0m
persistent: true
confidence: high
summary: "{subject} installs a {resource} through an API that this cluster does not serve"
match:
  signature:
    patterns:
      - 'api-server resource not found installing (?P<resource>\w+) '
    about: [InstallPlan, Subscription, ClusterServiceVersion]
explanation: >-
  The bundle holds an object whose API version was removed from Kubernetes, or whose CRD is not
  installed. This version of the operator was probably made for an older cluster.
next_steps:
  - text: Read which group and version it needs.
    command: oc describe {object}
  - text: Choose a channel or version of the operator that supports this cluster, or install what provides the API.
    changes: true
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/not_found.go
examples:
  fires:
    - message: 'api-server resource not found installing CustomResourceDefinition carts.shop.example.com: GroupVersionKind apiextensions.k8s.io/v1beta1, Kind=CustomResourceDefinition not found on the cluster.'
  quiet:
    - message: 'one or more requirements couldn''t be found'
