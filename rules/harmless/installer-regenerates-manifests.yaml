id: installer-regenerates-manifests
title: The installer generates its manifests again
severity: note
confidence: medium
summary: "This message is harmless by itself: the installer generates its own manifests again"
match:
  signature:
    patterns:
      - 'Discarding the "?Open[Ss]hift Manifests?"? that was provided in the target directory'
    harmless: true
explanation: >-
  The installer consumes its input files and regenerates what depends on them. This warning often
  appears in installs that succeed. It matters only if you had put your own files into the openshift
  folder before this step.
next_steps:
  - text: If you added manifests, check that they are still there. Add them after create manifests, and not before.
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/store/store.go
examples:
  fires:
    - message: 'WARNING Discarding the Openshift Manifests that was provided in the target directory because its dependencies are dirty and it needs to be regenerated'
  quiet:
    - message: 'failed to fetch Openshift Manifests: failed to generate asset'
