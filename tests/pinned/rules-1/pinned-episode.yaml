id: pinned-episode
title: A queue is full
severity: warning
summary: "{subject} was full {count} times"
match:
  episode: {min_count: 2}
logs:
  - in: ^shop/
    anchors: [is full]
    pattern: 'queue (?P<queue>\S+) is full'
    continues: '^\t'
    subject: {kind: Queue, name: "{queue}"}
  - {anchors: [drained], pattern: 'queue (?P<queue>\S+) drained', subject: {kind: Queue, name: "{queue}"}, effect: closes}
  - {anchors: [restarted], pattern: broker restarted, effect: closes-all}
  - {anchors: [opening], pattern: 'opening (?P<home>\w+)/(?P<queue>\S+)', subject: {kind: Queue, namespace: "{home}", name: "{queue}"}, effect: names}
explanation: Its reader is too slow.
examples:
  fires:
    - files: {broker.log: "2024-01-01T11:58:00Z queue a is full\n2024-01-01T11:59:00Z queue a is full\n"}
  quiet:
    - files: {broker.log: "2024-01-01T11:58:00Z queue a is full\n2024-01-01T11:58:30Z queue a is full\n2024-01-01T11:59:00Z queue a drained\n"}
