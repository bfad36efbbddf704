id: operator-sdk-bundle-not-run
title: operator-sdk could not install the bundle through OLM
severity: error
grace: 10m
confidence: medium
summary: "operator-sdk could not install the bundle through OLM"
match:
  signature:
    patterns:
      - 'install plan is not available for the subscription'
      - 'registry pod did not become ready'
    general: true
explanation: >-
  operator-sdk starts a registry pod for the bundle and waits for OLM to make an InstallPlan. The pod
  often cannot pull a private bundle image or is refused by pod security. Otherwise OLM cannot resolve
  the Subscription, for example because of leftovers of an earlier run.
next_steps:
  - text: Read the registry pod's log and the Subscription's conditions.
    command: oc get catalogsources,subscriptions,installplans -A
  - text: Fix what they report, run operator-sdk cleanup for the package, and try again.
    changes: true
references:
  - https://github.com/operator-framework/operator-sdk/blob/HEAD/internal/olm/operator/registry/operator_installer.go
  - https://github.com/operator-framework/operator-sdk/blob/HEAD/internal/olm/operator/registry/fbcindex/fbc_registry_pod.go
examples:
  fires:
    - message: 'FATA[0120] Failed to run bundle: install plan is not available for the subscription demo-sub: timed out waiting for the condition'
    - message: 'FATA[0120] Failed to run bundle: registry pod did not become ready'
  quiet:
    - message: 'OLM has successfully installed "demo.v1"'
