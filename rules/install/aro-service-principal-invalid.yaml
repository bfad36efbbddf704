id: aro-service-principal-invalid
title: ARO cannot use the service principal
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "ARO cannot use the service principal"
match:
  signature:
    patterns:
      - 'The provided service principal (?:application \(client\) ID was not found|generated an invalid token|must not have the Application)'
      - 'The provided client secret is (?:expired|invalid)'
      - 'resource provider service principal has been removed from your tenant'
explanation: >-
  The cluster's service principal cannot log in. Its secret has expired, the secret's ID was given in
  place of its value, or the application is in another tenant or was deleted. A principal that was
  just created can need some minutes before it works.
next_steps:
  - text: Check the application and its secrets' end dates in Microsoft Entra ID.
  - text: For an existing cluster, run az aro update --refresh-credentials. For a new one, pass a valid --client-id and --client-secret.
    changes: true
references:
  - https://github.com/Azure/ARO-RP/blob/master/pkg/util/steps/refreshing.go
examples:
  fires:
    - message: '(InvalidServicePrincipalCredentials) The provided client secret is expired.'
  quiet:
    - message: 'The provided client secret was stored'
