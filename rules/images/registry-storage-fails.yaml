id: registry-storage-fails
title: The image registry cannot use its storage
severity: error
grace: 10m
confidence: medium
summary: "{subject} answers requests with errors from its storage"
match:
  episode: {min_count: 3}
logs:
  - in: ^openshift-image-registry/image-registry-
    anchors: ["response completed with error"]
    pattern: 'err\.detail="(?:filesystem|s3aws|gcs|azure|swift): [^"]*(?i:permission denied|no space left|read-only|quota|AccessDenied|stale)'
explanation: >-
  The registry stays Ready, and its operator green, while pushes fail with HTTP 500. Its volume or
  bucket is full, read-only or closed to its user.
next_steps:
  - text: See which storage it uses.
    command: oc get configs.imageregistry.operator.openshift.io cluster -o jsonpath={.spec.storage}
references:
  - https://github.com/distribution/distribution/blob/main/registry/handlers/app.go
examples:
  fires:
    - cause: Pod/openshift-image-registry/image-registry-1
      files:
        namespaces/openshift-image-registry/pods/image-registry-1/registry/registry/logs/current.log: |
          2024-01-01T11:50:00Z level=error msg="response completed with error" err.code=unknown err.detail="filesystem: mkdir /registry/docker: permission denied"
          2024-01-01T11:51:00Z level=error msg="response completed with error" err.code=unknown err.detail="filesystem: mkdir /registry/docker: permission denied"
          2024-01-01T11:52:00Z level=error msg="response completed with error" err.code=unknown err.detail="filesystem: mkdir /registry/docker: permission denied"
  quiet:
    - files:
        namespaces/openshift-image-registry/pods/image-registry-1/registry/registry/logs/current.log: |
          2024-01-01T11:50:00Z level=error msg="response completed with error" err.code=unknown err.detail="filesystem: mkdir /registry/docker: permission denied"
