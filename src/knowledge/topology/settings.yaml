# The settings that can break an object which does not refer to them.

# What admission adds to a pod, the trouble that it can cause, and where it is set. A source
# without `at` does not show what it adds. For a pod without a template, only `noted_at` shows
# that something was added.
defaults:
  - field: nodeSelector
    when: selector-unmatched
    sources:
      - {kind: RuntimeClass, at: "scheduling.nodeSelector[]"}
      - {kind: Namespace, at: metadata.annotations.openshift.io/node-selector}
      - {kind: Scheduler, at: spec.defaultNodeSelector}
      - {kind: MutatingWebhookConfiguration}
  - field: .resources.
    when: out-of-resources
    noted_at: metadata.annotations.kubernetes.io/limit-ranger
    sources:
      - {kind: VerticalPodAutoscaler, at: "spec.resourcePolicy.containerPolicies[].minAllowed[]"}
      - {kind: VerticalPodAutoscaler, at: "status.recommendation.containerRecommendations[].target[]"}
      - {kind: LimitRange, at: "spec.limits[].default[]"}
      - {kind: LimitRange, at: "spec.limits[].defaultRequest[]"}
      - {kind: MutatingWebhookConfiguration}
  - field: ontainers[
    sources: [{kind: MutatingWebhookConfiguration}]

# What can cause a kind of error with no reference from its victim, written as an operator's
# `settings` are. It is on the trail only if it has just changed. An error that is
# `confirmed_by` a phrase can have come from little else.
concerns:
  - {when: forbidden, settings: [ClusterRoleBinding, ClusterRole, RoleBinding, Role]}
  - {when: throttled, settings: [FlowSchema, PriorityLevelConfiguration]}
  - when: image-pull
    confirmed_by: image-policy
    settings: [Image/cluster, ImageContentSourcePolicy, ImageDigestMirrorSet, ImageTagMirrorSet, ClusterImagePolicy]
  - {when: image-pull, confirmed_by: turned-away, settings: [Secret/openshift-config/pull-secret]}
  - when: no-answer
    settings: [AdminNetworkPolicy, BaselineAdminNetworkPolicy, EgressIP, NodeNetworkConfigurationPolicy, Tuned, Network.operator.openshift.io/cluster]
  - {when: not-applicable, confirmed_by: not-applicable, settings: [MachineConfig]}
  - {when: lookup, settings: [DNS.operator.openshift.io/default]}
  - {when: wrong-user, settings: [SecurityContextConstraints]}

# Kinds of which each object is a revision of the one made before it under the same name stem,
# and the part that holds what was revised.
revisions: {ReplicaSet: spec.template, MachineConfig: spec, ConfigMap: data}

# Kinds that people create to change how other things behave.
authored:
  [ContainerRuntimeConfig, EgressFirewall, EgressNetworkPolicy, ImageContentSourcePolicy, ImageDigestMirrorSet,
   ImageTagMirrorSet, IngressController, KubeletConfig, LimitRange, MachineConfig, MachineHealthCheck,
   MutatingWebhookConfiguration, NetworkPolicy, PerformanceProfile, ResourceQuota, SecurityContextConstraints,
   StorageClass, Tuned, ValidatingWebhookConfiguration]

# Parts of a setting that no person chooses after the install, or that only ask for an update.
not_settings: [spec.desiredUpdate, spec.observedConfig, spec.domain, spec.baseDomain, spec.clusterNetwork, spec.serviceNetwork, spec.config.ignition]

# How the names end of the resources by which a quota counts each kind.
quotas:
  ConfigMap: [configmaps]
  PersistentVolumeClaim: [persistentvolumeclaims, requests.storage]
  Secret: [secrets]
  Service: [services, services.nodeports, services.loadbalancers]
