schema: 1
id: pinned-object
title: A widget is jammed
severity: error
grace: 10m
settle: 1m
reported: always
persistent: true
confidence: high
versions: {from: "4.10", to: "9.0"}
summary: "{subject} is jammed in stage {stage} ({condition})"
match:
  object:
    kinds: [Widget]
    fields: {status.phase: 'Stage(?P<stage>\d)', status.finished: null}
    conditions: [{type: Ready, status: "False", reason: ^Jam}]
    event: ^Jammed$
    absent_event: [Freed]
    since: status.started
    quote: [spec.size]
explanation: It does not move.
next_steps:
  - {text: Look at it., command: "oc describe {object}"}
references: [https://example.com/widgets]
examples:
  fires:
    - objects:
        - kind: Widget
          metadata: {name: a, namespace: shop}
          status: {phase: Stage2, started: "2024-01-01T11:00:00Z", conditions: [{type: Ready, status: "False", reason: Jammed}]}
        - {kind: Event, involvedObject: {kind: Widget, name: a, namespace: shop}, type: Warning, reason: Jammed, lastTimestamp: "2024-01-01T11:59:00Z"}
  quiet:
    - objects: [{kind: Widget, metadata: {name: a, namespace: shop}}]
