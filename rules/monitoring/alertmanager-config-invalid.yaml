id: alertmanager-config-invalid
title: Alertmanager's configuration is invalid
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "Alertmanager's configuration is invalid"
match:
  signature:
    patterns:
      - 'undefined receiver "[^"]*" used in route'
      - 'no global SMTP (?:smarthost|from) set'
      - 'Loading configuration file failed.{0,40}alertmanager'
explanation: >-
  A route names a receiver that is not defined, a receiver lacks a required setting, or the YAML is
  wrong. A running Alertmanager keeps its old configuration, and a new pod may not start.
next_steps:
  - text: Save alertmanager.yaml from the Secret alertmanager-main in openshift-monitoring, and check it.
    command: amtool check-config alertmanager.yaml
  - text: Correct the file and replace the Secret.
    changes: true
references:
  - https://github.com/prometheus/alertmanager/blob/main/config/config.go
  - https://github.com/prometheus/alertmanager/blob/main/config/coordinator.go
examples:
  fires:
    - message: 'provision alertmanager configuration: undefined receiver "team" used in route'
  quiet:
    - message: 'msg="Completed loading of configuration file" file=/etc/alertmanager/config_out/alertmanager.env.yaml'
