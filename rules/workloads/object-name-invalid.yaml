id: object-name-invalid
title: A name or label does not follow Kubernetes' naming rules
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A name or label does not follow Kubernetes' naming rules"
match:
  signature:
    patterns:
      - 'a lowercase RFC 1123 (?:label|subdomain) must consist of'
      - 'must be no more than 63 (?:characters|bytes)'
explanation: >-
  Most names may hold only lower-case letters, digits and hyphens, and a label value or one part of a
  host name may have at most 63 characters. Generated names often break this: a release name plus a
  suffix, or a route's default host, which joins the route's name and its project.
next_steps:
  - text: Read the field and the value in the message. An empty value points to a variable that was not set.
  - text: Shorten or correct the name. For a route, set spec.host or spec.subdomain.
    changes: true
references:
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/api/validate/content/dns.go
  - https://github.com/openshift/kubernetes/blob/master/pkg/apis/batch/validation/validation.go
examples:
  fires:
    - message: 'metadata.name: Invalid value: "My_App": a lowercase RFC 1123 label must consist of lower case alphanumeric characters'
    - message: 'metadata.labels: Invalid value: "long": must be no more than 63 characters'
  quiet:
    - message: 'name is valid'
