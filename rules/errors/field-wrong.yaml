id: field-wrong
title: A field is unknown or has the wrong type
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} is given a field that does not fit: {error}"
match:
  signature:
    classes: [wrong-field]
    general: true
explanation: >-
  The document parses, and does not fit the schema. A field is misspelt, is indented under the wrong
  parent, belongs to another version, or has the wrong type, such as a number or boolean that needs
  quotes.
next_steps:
  - text: Compare the field that the error names with the schema of this version, as oc explain or openshift-install explain shows it.
references:
  - https://github.com/golang/go/blob/master/src/encoding/json/decode.go
examples:
  fires:
    - message: 'json: cannot unmarshal string into Go struct field Spec.replicas of type int32'
  quiet:
    - message: 'yaml: line 3: did not find expected key'
