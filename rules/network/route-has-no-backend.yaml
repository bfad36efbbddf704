id: route-has-no-backend
title: The router has no pod for a request
severity: error
grace: 10m
confidence: medium
summary: "{subject} gets the router's 503 page: no Route or no ready pod matches the request"
match:
  signature:
    patterns:
      - 'Application is not available'
      - 'The application is currently not serving requests at this endpoint'
    general: true
explanation: >-
  The request reached the router, which has nowhere to send it. Usually the Service has no ready
  pods, or the Route's targetPort is not the port that the application listens on. The page also
  appears if no Route has that host and path, if https is used for a Route without TLS, if
  re-encryption does not trust the pod's certificate, or if a NetworkPolicy blocks the router.
next_steps:
  - text: In the application's project, check that the Service has endpoints and that its pods are ready.
    command: oc get routes,endpoints,pods
  - text: Compare the Route's host, path, targetPort and TLS termination with the request and the pod.
    command: oc describe routes
references:
  - https://github.com/openshift/router/blob/master/images/router/haproxy/conf/error-page-503.http
examples:
  fires:
    - message: '<h1>Application is not available</h1>'
  quiet:
    - message: 'Application is available'
