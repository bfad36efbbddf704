id: kubelet-cannot-reach-crio
title: The kubelet cannot connect to CRI-O
severity: error
grace: 10m
confidence: medium
summary: "CRI-O does not answer on its socket"
match:
  signature:
    patterns:
      - 'dial unix (?:/var)?/run/crio/crio\.sock: connect: (?:no such file or directory|connection refused)'
    outranks: [file-missing, connection-refused]
explanation: >-
  CRI-O is not running, so no container can start and the kubelet exits or reports NotReady. It may
  still be starting after a boot. Otherwise a bad configuration file, a full disk, damaged container
  storage or a failed unit that it depends on keeps it down.
next_steps:
  - text: On the node, read why CRI-O stopped.
    command: journalctl -b -u crio
  - text: See whether it waits for another unit.
    command: systemctl list-jobs
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/staging/src/k8s.io/cri-client/pkg/remote_runtime.go
examples:
  fires:
    - message: 'failed to run Kubelet: validate service connection: validate CRI v1 runtime API for endpoint "/var/run/crio/crio.sock": rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial unix /var/run/crio/crio.sock: connect: no such file or directory"'
  quiet:
    - message: 'FLAG: --container-runtime-endpoint="/var/run/crio/crio.sock"'
