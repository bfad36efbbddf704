id: ignition-resource-unavailable
title: Ignition cannot download a config or a file
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot download its Ignition config, or a file that the config names"
match:
  signature:
    patterns:
      - 'GET result: (?:Not Found|Forbidden|Unauthorized|Bad Request)'
      - '(?:fetch config|acquire config|Ignition failed): (?:resource not found|failed to fetch resource|unable to fetch resource in time)'
      - 'hash verification failed \(calculated \w+ but expected'
    general: true
explanation: >-
  The server did not give Ignition the content that it expects. Usually the URL is wrong, the web server
  cannot read the .ign file, or a signed URL has expired. A failed hash check means that the file
  changed after its hash was written into the config. Not Found from a cloud's metadata service for an
  optional path is normal.
next_steps:
  - text: Find the URL in the GET line before this one, and download it with curl from the machine's network.
  - text: >-
      Correct the URL, the hash, or the file's mode and SELinux label on the web server. Then boot the
      machine again.
    changes: true
references:
  - https://github.com/coreos/ignition/blob/main/internal/resource/http.go
  - https://github.com/coreos/ignition/blob/main/internal/resource/url.go
  - https://github.com/coreos/ignition/blob/main/internal/util/verification.go
examples:
  fires:
    - message: 'ignition[712]: GET result: Forbidden'
    - message: 'ignition[712]: failed to fetch config: resource not found'
  quiet:
    - message: 'ignition[712]: GET result: OK'
