id: helm-repository-unusable
title: Helm cannot read a chart repository
severity: error
grace: 10m
confidence: medium
summary: "Helm cannot read a chart repository"
match:
  signature:
    patterns:
      - 'is not a valid chart repository or cannot be reached'
      - 'no cached repo(?:sitory for \S+)? found\. \(try ''helm repo update''\)'
    general: true
explanation: >-
  Helm did not get the repository's index.yaml. The URL is wrong or has moved, it is an OCI registry and
  needs oci://, or a proxy, a login or a private CA is in the way. A missing cache only means that the
  index was never downloaded.
next_steps:
  - text: Request index.yaml under the repository's URL from the same machine.
  - text: Correct the URL or the credentials, then run helm repo update.
    changes: true
references:
  - https://github.com/helm/helm/blob/HEAD/pkg/cmd/repo_add.go
  - https://github.com/helm/helm/blob/HEAD/internal/resolver/resolver.go
examples:
  fires:
    - message: 'Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached'
    - message: 'Error: no cached repo found. (try ''helm repo update'')'
  quiet:
    - message: '"stable" has been added to your repositories'
