id: deployment-config-image-unresolved
title: A DeploymentConfig waits for an image stream tag
severity: error
grace: 10m
confidence: medium
summary: "A DeploymentConfig waits for an image stream tag"
match:
  signature:
    patterns:
      - 'cannot trigger a deployment for "\S+" because it contains unresolved images'
    general: true
explanation: >-
  An image change trigger names an image stream tag that has no image yet. The build has not finished,
  the import failed, or the tag or its namespace is wrong.
next_steps:
  - text: Compare the trigger with the image streams.
    command: oc get imagestreamtags
  - text: Run the build or the import, or correct the trigger.
    changes: true
references:
  - https://github.com/openshift/openshift-apiserver/blob/HEAD/pkg/apps/apiserver/registry/instantiate/rest.go
examples:
  fires:
    - message: 'cannot trigger a deployment for "web" because it contains unresolved images'
  quiet:
    - message: 'deployment triggered'
