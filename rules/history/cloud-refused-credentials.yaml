id: cloud-refused-credentials
title: The cloud refused a controller's credentials
severity: warning
confidence: medium
summary: "The cloud refused the credentials of {subject}"
match:
  ended: {min_count: 5, lasts: 3m}
logs:
  - in: ^openshift-(?:machine-api|cloud-|cluster-csi-drivers|ingress-operator|image-registry)
    anchors: ["AuthFailure", "InvalidClientTokenId", "AADSTS", "Invalid JWT Signature", "incorrect user name or password"]
    pattern: '(?&cloud-credentials)'
explanation: >-
  The key had expired, or was deactivated or replaced. Nothing could be created or changed in the
  cloud meanwhile.
next_steps:
  - text: See how the credentials are provided.
    command: oc get credentialsrequests -n openshift-cloud-credential-operator
references:
  - https://docs.aws.amazon.com/AWSEC2/latest/APIReference/errors-overview.html
examples:
  fires:
    - cause: Pod/openshift-machine-api/machine-api-controllers-1
      objects:
        - {kind: Node, metadata: {name: a}}
      files:
        namespaces/openshift-machine-api/pods/machine-api-controllers-1/c/c/logs/current.log: |
          2024-01-01T11:00:00Z failed to check if machine exists: AuthFailure: AWS was not able to validate the provided access credentials
          2024-01-01T11:01:00Z failed to check if machine exists: AuthFailure: AWS was not able to validate the provided access credentials
          2024-01-01T11:02:00Z failed to check if machine exists: AuthFailure: AWS was not able to validate the provided access credentials
          2024-01-01T11:03:00Z failed to check if machine exists: AuthFailure: AWS was not able to validate the provided access credentials
          2024-01-01T11:04:00Z failed to check if machine exists: AuthFailure: AWS was not able to validate the provided access credentials
  quiet:
    - objects:
        - {kind: Node, metadata: {name: a}}
      files:
        namespaces/openshift-machine-api/pods/machine-api-controllers-1/c/c/logs/current.log: |
          2024-01-01T11:00:00Z failed to check if machine exists: AuthFailure: AWS was not able to validate the provided access credentials
