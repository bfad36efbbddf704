id: credentials-request-failing
title: Cloud credentials cannot be provisioned
severity: error
grace: 10m
summary: "{subject} cannot get its cloud credentials"
match:
  object:
    kinds: [CredentialsRequest]
    conditions:
      - {type: CredentialsProvisionFailure, status: "True"}
      - {type: InsufficientCloudCreds, status: "True"}
    quote: [spec.secretRef.name]
explanation: >-
  The cloud-credential operator cannot make or check the Secret that this request asks for. Whatever
  mounts that Secret cannot start or cannot call the cloud.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
  - text: Read the cloud-credential operator's log.
    command: oc logs -n openshift-cloud-credential-operator deployment/cloud-credential-operator -c cloud-credential-operator --tail=100
  - text: Give the root cloud credential the permissions that the message lacks, or in manual mode create the Secret yourself.
    changes: true
references:
  - https://github.com/openshift/cloud-credential-operator/blob/master/pkg/apis/cloudcredential/v1/types_credentialsrequest.go
examples:
  fires:
    - cause: CredentialsRequest/openshift-cloud-credential-operator/storage
      objects:
        - kind: CredentialsRequest
          metadata: {name: storage, namespace: openshift-cloud-credential-operator}
          status:
            conditions:
              - {type: CredentialsProvisionFailure, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: CredentialsRequest
          metadata: {name: storage, namespace: openshift-cloud-credential-operator}
          status:
            conditions:
              - {type: CredentialsProvisionFailure, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
