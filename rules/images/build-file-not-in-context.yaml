id: build-file-not-in-context
title: A build cannot find a file or stage that its Dockerfile needs
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A build cannot find a file or stage that its Dockerfile needs"
match:
  signature:
    patterns:
      - 'checking on sources under'
      - 'no stage or image found with that name'
      - 'no FROM (?:image in Dockerfile|statement found)'
      - 'unable to extract binary build input'
    outranks: [build-step-failed]
explanation: >-
  COPY and ADD see only the build's context. The file is not committed, is outside contextDir, is listed
  in .dockerignore, or was not uploaded to a binary build. A stage's name may also be misspelt, or the
  Dockerfile be the wrong file.
next_steps:
  - text: Compare the Dockerfile's paths with contextDir, dockerfilePath and the uploaded folder.
  - text: Correct the path, or add the file to the source.
    changes: true
references:
  - https://github.com/openshift/builder/blob/HEAD/vendor/github.com/containers/buildah/add.go
  - https://github.com/openshift/builder/blob/HEAD/vendor/github.com/containers/buildah/imagebuildah/stage_executor.go
  - https://github.com/openshift/builder/blob/HEAD/pkg/build/builder/docker.go
  - https://github.com/openshift/builder/blob/HEAD/pkg/build/builder/source.go
examples:
  fires:
    - message: 'building at STEP "COPY app.jar /app": checking on sources under "/tmp/build/inputs": copier: stat: "/app.jar": no such file or directory'
    - message: 'COPY --from=builder: no stage or image found with that name'
    - message: 'error: no FROM statement found'
    - message: 'unable to extract binary build input, must be a zip, tar, or gzipped tar'
  quiet:
    - message: 'COPY app.jar /app'
