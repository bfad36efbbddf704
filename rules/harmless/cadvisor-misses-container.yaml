id: cadvisor-misses-container
title: cAdvisor misses a short-lived container
severity: note
confidence: medium
summary: "This message is harmless by itself: a container began or ended while the kubelet collected its statistics"
match:
  signature:
    patterns:
      - 'Failed to process watch event .*(?:Status 404 returned error|can''t find the container|no such file or directory)'
      - 'Partial failure issuing cadvisor\.ContainerInfoV2.*unable to find data in memory cache'
      - 'Failed to create existing container: .*(?:Status 404 returned error|can''t find the container)'
    harmless: true
explanation: >-
  cAdvisor sees a cgroup before CRI-O knows the container, or after it is gone. Only one sample of
  statistics is lost. It matters only if metrics for running pods stay missing.
next_steps:
  - text: If metrics are missing, check whether the node reports any.
    command: oc adm top nodes
references:
  - https://github.com/openshift/microshift/blob/main/vendor/github.com/google/cadvisor/manager/manager.go
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/stats/cadvisor_stats_provider.go
examples:
  fires:
    - message: 'W0301 10:00:00.000000    2110 manager.go:1169] Failed to process watch event {EventType:0 Name:/kubepods.slice/crio-0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b WatchSource:0}: Error finding container 0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b: Status 404 returned error can''t find the container with id 0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b'
    - message: '"Partial failure issuing cadvisor.ContainerInfoV2" err="partial failures: [\"/kubepods.slice/a.slice\": RecentStats: unable to find data in memory cache]"'
  quiet:
    - message: 'Failed to process watch event {EventType:0 Name:/kubepods.slice/a WatchSource:0}: inotify_add_watch /sys/fs/cgroup/a: no space left on device'
