id: helm-chart-not-rendered
title: Helm cannot render the chart with these values
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "Helm cannot render the chart with these values"
match:
  signature:
    patterns:
      - 'values don''t meet the specifications of the schema'
      - 'YAML parse error on \S+: '
      - 'execution error at \(\S+\): '
      - 'parse error at \(\S+\): '
      - 'found in Chart\.yaml, but missing in charts/ directory'
explanation: >-
  The chart failed before anything was sent to the cluster. Usually a required value is missing,
  misspelt or of the wrong type, or the values were written for another version of the chart. A template
  may also be indented wrongly, or the chart's dependencies were not downloaded.
next_steps:
  - text: Render the chart with helm template --debug and the same values, and read the file and line that the message names.
  - text: Correct the values or the template. For a missing subchart, run helm dependency build.
    changes: true
references:
  - https://github.com/helm/helm/blob/HEAD/pkg/chart/common/util/values.go
  - https://github.com/helm/helm/blob/HEAD/internal/release/v2/util/manifest_sorter.go
  - https://github.com/helm/helm/blob/HEAD/pkg/engine/engine.go
  - https://github.com/helm/helm/blob/HEAD/pkg/action/install.go
examples:
  fires:
    - message: 'Error: values don''t meet the specifications of the schema in the following chart(s)'
    - message: 'Error: YAML parse error on web/templates/route.yaml: error converting YAML to JSON'
    - message: 'Error: execution error at (web/templates/secret.yaml:4:11): a password is required'
    - message: 'Error: parse error at (web/templates/pod.yaml:7): function "x" not defined'
    - message: 'Error: found in Chart.yaml, but missing in charts/ directory: redis'
  quiet:
    - message: 'Chart.yaml was read'
