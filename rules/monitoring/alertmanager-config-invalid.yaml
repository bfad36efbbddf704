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
      - 'Alertmanager (?P<project>[\w-]+)/(?P<instance>[\w-]+): .{0,120}provision alertmanager configuration: '
      - 'undefined receiver "[^"]*" used in route'
      - 'no global SMTP (?:smarthost|from) set'
      - 'Loading configuration file failed.{0,40}alertmanager'
    blame: {kind: Secret, namespace: '{project}', name: 'alertmanager-{instance}'}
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
    - message: 'waiting for Alertmanager openshift-monitoring/main: provision alertmanager configuration: yaml: line 4'
      cause: Secret/openshift-monitoring/alertmanager-main
  quiet:
    - message: 'msg="Completed loading of configuration file" file=/etc/alertmanager/config_out/alertmanager.env.yaml'
