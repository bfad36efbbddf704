id: api-deprecation-warning
title: A client uses a deprecated API or token
severity: note
confidence: medium
summary: "This message is harmless by itself: the request worked, but it uses something deprecated"
match:
  signature:
    patterns:
      - '^(?:[^\n]*warnings\.go:\d+\] |Warning: )?(?:\S+ )?\w+ is deprecated in v1\.\d+\+[^\n:]*$'
      - 'Use tokens from the TokenRequest API or manually created secret-based tokens instead'
    harmless: true
explanation: >-
  The API server handled the request and added a warning. Nothing fails today. It matters before an
  update to the release that the warning names as "unavailable in", because the client will then
  stop working.
next_steps:
  - text: Before an update, see who still calls deprecated APIs.
    command: oc get apirequestcounts
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/endpoints/deprecation/deprecation.go
examples:
  fires:
    - message: 'W0101 11:50:00.000000 1 warnings.go:70] batch/v1beta1 CronJob is deprecated in v1.21+, unavailable in v1.25+; use batch/v1 CronJob'
  quiet:
    - message: 'no matches for kind "CronJob" in version "batch/v1beta1"'
