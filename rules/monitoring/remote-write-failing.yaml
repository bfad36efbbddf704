id: remote-write-failing
title: Prometheus cannot send samples to a remote write endpoint
severity: error
grace: 10m
confidence: medium
summary: "Prometheus cannot send samples to a remote write endpoint"
match:
  signature:
    patterns:
      - 'Failed to send batch, retrying'
    general: true
explanation: >-
  The endpoint is unreachable, overloaded or limiting the rate. Local monitoring goes on, but samples
  that cannot be sent for about two hours are lost to the remote store.
next_steps:
  - text: Read the URL and the error on the same line, and check the proxy settings under remoteWrite.
references:
  - https://github.com/prometheus/prometheus/blob/HEAD/storage/remote/queue_manager.go
examples:
  fires:
    - message: 'component=remote msg="Failed to send batch, retrying"'
  quiet:
    - message: 'Done replaying WAL'
