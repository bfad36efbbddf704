id: install-gcp-services-disabled
title: Required Google Cloud APIs are not enabled
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The Google Cloud project lacks APIs that the cluster needs"
match:
  signature:
    patterns:
      - 'following required services are not enabled in this project'
      - 'unable to fetch enabled services for project\. Make sure'
      - 'Detected required APIs that are disabled'
    outranks: [install-config-invalid]
explanation: >-
  The Google Cloud APIs in the message are turned off in the project. The installer and the operators
  cannot create resources without them.
next_steps:
  - text: List the enabled APIs of the project.
    command: gcloud services list --enabled
  - text: Enable each API in the message with gcloud services enable, wait a few minutes, and try again.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/gcp/validation.go
examples:
  fires:
    - message: 'FATAL failed to generate asset "Platform Permissions Check": the following required services are not enabled in this project: dns.googleapis.com'
  quiet:
    - message: 'the following optional services are not enabled in this project: file.googleapis.com'
