id: insights-upload-failed
title: The Insights operator cannot reach Red Hat
severity: warning
grace: 10m
confidence: medium
summary: "The Insights operator cannot send its report or fetch its data"
match:
  signature:
    patterns:
      - 'Unable to report: .*(?:console|cloud)\.redhat\.com'
      - 'Unable to report: (?:unable to build request|gateway server)'
      - 'Reporting was not allowed: '
      - 'your Red Hat account is not enabled for remote support'
    general: true
    outranks: [connection-timed-out, connection-refused, wait-timed-out, server-error, server-unavailable, credentials-rejected, host-name-unknown]
explanation: >-
  Workloads are not affected. The operator cannot reach console.redhat.com through the firewall or
  proxy, the service is down for a while, or the cloud.openshift.com token in the global pull secret
  is no longer valid.
next_steps:
  - text: Read the operator's conditions.
    command: oc describe clusteroperator insights
  - text: Allow console.redhat.com, or renew the token. In a disconnected cluster, turn off remote health reporting as the documentation describes.
    changes: true
references:
  - https://github.com/openshift/insights-operator/blob/master/pkg/insights/insightsuploader/insightsuploader.go
  - https://github.com/openshift/insights-operator/blob/master/pkg/insights/insightsclient/requests.go
examples:
  fires:
    - message: 'Unable to report: unable to build request to connect to Insights server: Post "https://console.redhat.com/api/ingress/v1/upload": dial tcp 192.0.2.80:443: i/o timeout'
  quiet:
    - message: 'Insights works as expected'
