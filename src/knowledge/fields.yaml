# The keys of Kubernetes' own kinds, by which a path in a rule that can never match is told from one that
# is merely unset. A key that is not listed is accepted, unless it is a slip for one that is.

# Keys whose values are lists.
lists: >-
  accessModes addresses args command conditions containers containerStatuses env envFrom ephemeralContainers
  finalizers history imagePullSecrets initContainers initContainerStatuses managedFields matchExpressions
  nodeSelectorTerms overrides ownerReferences ports relatedObjects rules subjects subsets taints tolerations
  topologySpreadConstraints versions volumeClaimTemplates volumeMounts volumes webhooks

# Keys beneath which people choose the keys.
open: >-
  allocatable annotations binaryData capacity data hard labels limits matchLabels nodeSelector parameters requests
  selector used

# Keys whose values are neither lists nor maps.
scalars: >-
  availableReplicas creationTimestamp deletionTimestamp exitCode generation hostNetwork imagePullPolicy message
  name namespace nodeName observedGeneration paused phase podIP priorityClassName readyReplicas reason replicas
  restartCount restartPolicy serviceAccountName storageClassName unavailableReplicas unschedulable updatedReplicas

others: >-
  affinity apiVersion image images kind lastState limit livenessProbe metadata names namespaces node nodeInfo podIPs
  readinessProbe resource resources running securityContext spec startupProbe state status strategy template terminated
  volume waiting

# Keys of `spec` that only a pod has, and that only a workload has.
of_pods: >-
  affinity containers dnsPolicy hostNetwork imagePullSecrets initContainers nodeName nodeSelector priorityClassName
  restartPolicy securityContext serviceAccountName tolerations topologySpreadConstraints volumes
of_workloads: paused replicas selector strategy template updateStrategy
