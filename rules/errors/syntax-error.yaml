id: syntax-error
title: A file or answer cannot be parsed
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot parse its input: {error}"
match:
  signature:
    classes: [syntax]
    general: true
explanation: >-
  The YAML, JSON or base64 has a syntax error, such as a wrong indent, a tab or a missing quote.
  Line numbers count from the start of the embedded document. An unexpected "<" means that a server
  or proxy sent an HTML page, and an unexpected end means empty or cut-off data.
next_steps:
  - text: Find the file, key or URL that the error names, and check it with a parser such as yq or jq.
references:
  - https://github.com/go-yaml/yaml/blob/v3/parserc.go
examples:
  fires:
    - message: 'error converting YAML to JSON: yaml: line 12: did not find expected key'
  quiet:
    - message: 'json: cannot unmarshal string into Go value of type int'
