# How a sick object is compared with its healthy peers.

# The fields in which peers should agree.
peers:
  Node: [status.addresses, status.nodeInfo, metadata.annotations, metadata.labels, status.capacity, spec.taints]
  Pod: [metadata.annotations.openshift.io/scc, spec.containers, spec.initContainers, spec.securityContext, spec.dnsConfig, spec.hostAliases]
  Machine: [spec.providerSpec]

# The errors that bear out a difference between nodes, by how its path begins.
telling_differences: {status.capacity: out-of-resources, status.nodeInfo.architecture: wrong-architecture}

# Parts of a path in which peers differ by design.
particular: [ExternalIP, bootID, machineID, systemUUID, kube-api-access, volumeMounts, k8s.ovn.org/, csi.volume.kubernetes.io/, cloud.network.openshift.io/, Drain, lastSyncedControllerConfig, post-config-action]
# The fields that no two nodes may share, as clones and restored disks do.
identities:
  - status.nodeInfo.machineID
  - status.nodeInfo.systemUUID
  - spec.providerID
  - metadata.labels.kubernetes.io/hostname
  - metadata.annotations.k8s.ovn.org/node-chassis-id
  - metadata.annotations.k8s.ovn.org/node-subnets
  - metadata.annotations.k8s.ovn.org/node-primary-ifaddr
# Parts of a path in which two peers agree by chance, and that count only when several sick ones do.
placement: [zone, Zone, subnet]
