id: manifest-lacks-kind
title: A file is not a Kubernetes manifest
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A file is not a Kubernetes manifest"
match:
  signature:
    patterns:
      - 'Object ''Kind'' is missing in'
      - 'apiVersion not set'
explanation: >-
  A document in the input has no apiVersion or kind. Usually a values file or another YAML file lies in
  the applied folder, a download returned an error page, or a stray --- or wrong indentation split a
  manifest.
next_steps:
  - text: Read the top of each document in the file that the message names.
  - text: Add apiVersion and kind, or leave the file out. Apply a kustomization with -k.
    changes: true
references:
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/runtime/error.go
  - https://github.com/kubernetes/kubectl/blob/master/pkg/validation/validation.go
examples:
  fires:
    - message: 'error: unable to decode "values.yaml": Object ''Kind'' is missing in ''{"replicas":1}'''
    - message: 'error validating data: [apiVersion not set, kind not set]'
  quiet:
    - message: 'kind: Pod'
