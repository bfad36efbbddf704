id: kubelet-checkpoint-unusable
title: The kubelet cannot use its saved state
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The kubelet does not start because its checkpoint file does not fit"
match:
  signature:
    patterns:
      - 'could not restore state from checkpoint:'
explanation: >-
  The kubelet saves its CPU and memory assignments under /var/lib/kubelet. The file no longer fits
  after a change of the CPU or memory manager policy, or it was damaged by a power loss. The message
  names the file.
next_steps:
  - text: On the node, read the whole message.
    command: journalctl -b -u kubelet --grep checkpoint
  - text: Drain the node, move the named file away and restart the kubelet.
    risk: Pods that still run on the node lose their pinned CPUs and memory.
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/cm/cpumanager/state/state_checkpoint.go
examples:
  fires:
    - message: 'could not restore state from checkpoint: checkpoint is corrupted, please drain this node and delete the CPU manager checkpoint file "/var/lib/kubelet/cpu_manager_state" before restarting Kubelet'
  quiet:
    - message: '"State checkpoint: restored state from checkpoint"'
