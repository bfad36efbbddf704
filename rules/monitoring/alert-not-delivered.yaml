id: alert-not-delivered
title: Alertmanager cannot deliver a notification
severity: error
grace: 10m
confidence: medium
summary: "Alertmanager cannot deliver notifications to a receiver"
match:
  signature:
    patterns:
      - 'Notify for alerts failed'
      - 'Notify attempt failed, will retry later'
      - 'notify retry canceled (?:after|due to)'
      - 'does not advertise the STARTTLS extension'
    general: true
explanation: >-
  Alerts still fire, but this receiver does not get them. The end of the message is the mail server's
  or webhook's answer. A wrong URL or credential, a missing proxy setting, a firewall and an untrusted
  CA are the usual causes.
next_steps:
  - text: Read the receiver's name and the error.
    command: oc logs -n openshift-monitoring alertmanager-main-0 -c alertmanager
  - text: Correct that receiver in the Secret alertmanager-main, or in its AlertmanagerConfig.
    changes: true
references:
  - https://github.com/prometheus/alertmanager/blob/main/notify/retry_stage.go
  - https://github.com/prometheus/alertmanager/blob/main/notify/email/email.go
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/AlertmanagerFailedToSendAlerts.md
examples:
  fires:
    - message: 'level=error component=dispatcher msg="Notify for alerts failed" num_alerts=1 err="team/webhook[0]: notify retry canceled due to unrecoverable error after 1 attempts: unexpected status code 400"'
  quiet:
    - message: 'msg="Notify success" attempts=1'
