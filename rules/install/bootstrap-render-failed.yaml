id: bootstrap-render-failed
title: bootkube cannot render the first manifests
severity: error
grace: 10m
confidence: medium
summary: "bootkube cannot render the first manifests"
match:
  signature:
    patterns:
      - 'error rendering bootstrap manifests: .*'
      - 'bootkube\.sh\[\d+\]: Error: unknown flag: --'
    general: true
explanation: >-
  The bootstrap scripts come from the installer, and the programs that they run come from the release
  image. They disagree about a flag or a file when the two are from different builds, as after a
  release image override. A manifest that was added by hand and cannot be parsed also stops the
  rendering.
next_steps:
  - text: Compare the installer's own release image with the one in use.
    command: openshift-install version
  - text: Take the installer from the release with oc adm release extract --tools, and create the Ignition configs again in an empty folder.
    changes: true
# Seen in https://github.com/openshift-metal3/dev-scripts/issues/283
# Seen in https://github.com/okd-project/okd/issues/2293
examples:
  fires:
    - message: 'bootkube.sh[1122]: Error: unknown flag: --operand-kubernetes-version'
  quiet:
    - message: 'Rendering MCO manifests...'
