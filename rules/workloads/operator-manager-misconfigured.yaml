id: operator-manager-misconfigured
title: An operator's code sets up controller-runtime wrongly
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "An operator's code sets up controller-runtime wrongly"
match:
  signature:
    patterns:
      - 'the cache is not started, can not read objects'
      - 'controller with name \S+ already exists'
      - '[Ii]ndex with name \S+ does not exist'
      - 'unable to find leader election namespace'
explanation: >-
  The operator uses the cached client before the manager starts, registers two controllers under one
  name, lists by a field that it has not indexed, or runs outside a cluster with leader election on.
  This is a fault of the operator and not of the cluster.
next_steps:
  - text: Check whether a newer version of the operator fixes it.
  - text: As its author, use GetAPIReader before the start, name each controller, register the index with IndexField, or set LeaderElectionNamespace.
    changes: true
references:
  - https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/cache/informer_cache.go
  - https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/controller/name.go
  - https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/cache/internal/cache_reader.go
  - https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/leaderelection/leader_election.go
examples:
  fires:
    - message: 'error: the cache is not started, can not read objects'
    - message: 'unable to create controller: controller with name demo already exists. Controller names must be unique'
    - message: 'error: index with name field:spec.nodeName does not exist'
    - message: 'unable to start manager: unable to find leader election namespace: not running in-cluster'
  quiet:
    - message: 'Starting workers'
