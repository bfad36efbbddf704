# How objects refer to each other. In a path, `[]` stands for each item.

# A relation finds its targets in one of four ways:
#   name      A path to the target's name, within `each` if that is given. `pattern` takes the
#             groups `name` and `namespace` out of it, and `named` builds a name around it. The
#             namespace is at `namespace`, or is `in`, or is the source's own.
#   labels    A path to a map of labels, which the target has at `against`.
#   selector  A path to a LabelSelector.
#   neither   Every target in the source's namespace.
# Its role is one of:
#   needs     (the default) The source fails when the target fails or is missing.
#   uses      The target is only on the source's trail, unless the source says `confirmed_by`.
#   made-by   The target makes the source.
#   makes     The source, or the operator `by`, makes the target.
#   governs   The source applies to the target, and so is on its trail.
# `port` is a path to the port that the source calls, from the namespace `caller`. `keys` is a
# path to keys that the target must hold, and `key` is such a key itself. A target that is
# `optional` may be missing. A relation ends once the source has the field `until`.
relations:
  - {from: [Pod], verb: runs on, to: Node, name: spec.nodeName, role: uses}
  - {from: [Pod], verb: lies in, to: Namespace, name: metadata.namespace, role: uses}
  - {from: [Pod], verb: was admitted under, to: SecurityContextConstraints, name: metadata.annotations.openshift.io/scc, role: uses, confirmed_by: wrong-user}
  - {from: [Pod], verb: mounts, to: PersistentVolumeClaim, name: "spec.volumes[].persistentVolumeClaim.claimName", confirmed_by: volume}
  - {from: [Pod], verb: mounts, to: Secret, each: "spec.volumes[].secret", name: secretName, keys: "items[].key"}
  - {from: [Pod], verb: mounts, to: ConfigMap, each: "spec.volumes[].configMap", name: name, keys: "items[].key"}
  - {from: [Pod], verb: reads, to: Secret, each: "spec.containers[].env[].valueFrom.secretKeyRef", name: name, keys: key}
  - {from: [Pod], verb: reads, to: ConfigMap, each: "spec.containers[].env[].valueFrom.configMapKeyRef", name: name, keys: key}
  - {from: [Pod], verb: reads, to: Secret, each: "spec.containers[].envFrom[].secretRef", name: name}
  - {from: [Pod], verb: reads, to: ConfigMap, each: "spec.containers[].envFrom[].configMapRef", name: name}
  - {from: [Pod], verb: is configured by, to: ConfigMap, name: metadata.labels.revision, named: "config-{name}", optional: true}
  - {from: [Pod], verb: serves, to: CatalogSource, name: metadata.labels.olm.catalogSource, role: made-by}

  - {from: [Service], verb: selects, to: Pod, labels: spec.selector}
  - {from: [Service], verb: selects the pods of, to: Deployment, labels: spec.selector, against: spec.selector.matchLabels, optional: true}
  - {from: [Service], verb: is named after, to: Deployment, named: "{name}", optional: true}
  - {from: [Route], verb: leads to, to: Service, each: spec, name: to.name, port: port.targetPort, caller: openshift-ingress}
  - {from: [APIService], verb: is served by, to: Service, each: spec.service, name: name, namespace: namespace, port: port, caller: openshift-kube-apiserver}
  - {from: [ValidatingWebhookConfiguration, MutatingWebhookConfiguration], verb: calls, to: Service, each: "webhooks[].clientConfig.service", name: name, namespace: namespace, port: port, caller: openshift-kube-apiserver}
  - {from: [CustomResourceDefinition], verb: converts through, to: Service, each: spec.conversion.webhook.clientConfig.service, name: name, namespace: namespace, port: port, caller: openshift-kube-apiserver}
  - {from: [ConsolePlugin], verb: is served by, to: Service, each: spec.backend.service, name: name, namespace: namespace, port: port, caller: openshift-console}
  - {from: [PodDisruptionBudget], verb: covers, to: Pod, selector: spec.selector, role: made-by}

  - {from: [PersistentVolumeClaim], verb: is bound to, to: PersistentVolume, name: spec.volumeName}
  - {from: [PersistentVolumeClaim], verb: asks for, to: StorageClass, name: spec.storageClassName, optional: true, until: spec.volumeName}

  - {from: [Node], verb: belongs to, to: MachineConfigPool, name: metadata.annotations.machineconfiguration.openshift.io/desiredConfig, pattern: '^rendered-(?P<name>.+)-[^-]+$', role: uses}
  - {from: [Node], verb: is given, to: MachineConfig, name: metadata.annotations.machineconfiguration.openshift.io/desiredConfig, role: uses}
  - {from: [MachineConfigPool], verb: renders, to: MachineConfig, selector: spec.machineConfigSelector, optional: true, confirmed_by: not-rendered}
  - {from: [Machine], verb: boots with, to: Secret, name: spec.providerSpec.value.userDataSecret.name}
  - {from: [Subscription], verb: installs from, to: CatalogSource, each: spec, name: source, namespace: sourceNamespace, role: uses}

  - {from: [IngressController], verb: runs as, to: Deployment, named: "router-{name}", in: openshift-ingress, optional: true}
  - {from: [IngressController], verb: is published by, to: Service, named: "router-{name}", in: openshift-ingress, optional: true}
  - {from: [IngressController], verb: is found through, to: DNSRecord, named: "{name}-wildcard", optional: true}
  - {from: [IngressController], verb: takes its certificate from, to: Secret, name: spec.defaultCertificate.name, in: openshift-ingress, key: tls.crt}
  - {from: [IngressController], verb: trusts, to: ConfigMap, name: spec.clientTLS.clientCA.name, in: openshift-config}
  - {from: [Ingress], verb: takes a certificate from, to: Secret, name: "spec.componentRoutes[].servingCertKeyPairSecret.name", in: openshift-config, key: tls.crt}
  - {from: [APIServer], verb: takes a certificate from, to: Secret, name: "spec.servingCerts.namedCertificates[].servingCertificate.name", in: openshift-config, key: tls.crt}
  - {from: [Proxy], verb: trusts, to: ConfigMap, name: spec.trustedCA.name, in: openshift-config, key: ca-bundle.crt}
  - {from: [Image], verb: trusts, to: ConfigMap, name: spec.additionalTrustedCA.name, in: openshift-config}
  - {from: [OAuth], verb: trusts, to: ConfigMap, name: "spec.identityProviders[][].ca.name", in: openshift-config, key: ca.crt}
  - {from: [OAuth], verb: reads, to: Secret, name: "spec.identityProviders[][].clientSecret.name", in: openshift-config, key: clientSecret}
  - {from: [OAuth], verb: reads, to: Secret, name: "spec.identityProviders[].htpasswd.fileData.name", in: openshift-config, key: htpasswd}
  - {from: [OAuth], verb: reads, to: Secret, name: "spec.identityProviders[].ldap.bindPassword.name", in: openshift-config, key: bindPassword}
  - {from: [Console.operator.openshift.io], verb: shows, to: ConfigMap, each: spec.customization.customLogoFile, name: name, in: openshift-config, keys: key}
  - {from: [Console.operator.openshift.io], verb: loads, to: ConsolePlugin, name: "spec.plugins[]", optional: true}
  - {from: [Config], verb: stores images on, to: PersistentVolumeClaim, name: spec.storage.pvc.claim, in: openshift-image-registry}

  - {from: [CredentialsRequest], verb: asks for, to: Secret, each: spec.secretRef, name: name, namespace: namespace, role: makes, by: cloud-credential}
  - {from: [Service], verb: asks for, to: Secret, name: metadata.annotations.service.beta.openshift.io/serving-cert-secret-name, role: makes, by: service-ca}
  - {from: [Service], verb: asks for, to: Secret, name: metadata.annotations.service.alpha.openshift.io/serving-cert-secret-name, role: makes, by: service-ca}

  - {from: [NetworkPolicy], verb: covers, to: Pod, selector: spec.podSelector, role: governs}
  - {from: [EgressFirewall, EgressNetworkPolicy], verb: covers, to: Pod, role: governs}
  - {from: [LimitRange], verb: covers, to: Pod, role: governs}
  - {from: [LimitRange], verb: covers, to: Deployment, role: governs}
  - {from: [LimitRange], verb: covers, to: StatefulSet, role: governs}
  - {from: [LimitRange], verb: covers, to: DaemonSet, role: governs}
  - {from: [OperatorGroup], verb: covers, to: ClusterServiceVersion, role: governs}

# What else an object is called in messages.
aliases:
  - {kind: Pod, at: status.podIP, unless: spec.hostNetwork}
  - {kind: Service, at: spec.clusterIP}
  - {kind: Service, at: "spec.externalIPs[]"}
  - {kind: Node, at: "status.addresses[].address"}
  - {kind: Route, at: spec.host}
  - {kind: ValidatingWebhookConfiguration, at: "webhooks[].name"}
  - {kind: MutatingWebhookConfiguration, at: "webhooks[].name"}
  - {kind: PersistentVolume, at: spec.csi.volumeHandle}

# Kinds whose names are telling enough without a kind or a namespace beside them.
known_by_name: [Node, Pod, Machine, APIService, CustomResourceDefinition, MachineConfig, PersistentVolume, PersistentVolumeClaim]

# What admission adds to a pod, the trouble that it can cause, and where it is set. A source
# without `at` does not show what it adds. For a pod without a template, only `noted_at` shows
# that something was added.
defaults:
  - field: nodeSelector
    when: selector-unmatched
    sources:
      - {kind: Namespace, at: metadata.annotations.openshift.io/node-selector}
      - {kind: Scheduler, at: spec.defaultNodeSelector}
      - {kind: MutatingWebhookConfiguration}
  - field: .resources.
    when: out-of-resources
    noted_at: metadata.annotations.kubernetes.io/limit-ranger
    sources:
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

# Kinds whose conditions the rules know, and which are not judged by convention.
judged:
  [APIService, ClusterOperator, ClusterServiceVersion, ClusterVersion, DaemonSet, Deployment, InstallPlan, Job, Machine,
   MachineConfigPool, Node, Pod, ReplicaSet, StatefulSet]

# What stands on what, from the bottom up. Any other kind is beside Pod, and `Application` is
# everything of an application's.
layers:
  - [Infrastructure]
  - [BareMetalHost, CertificateSigningRequest, Machine, Node]
  - [Pod]
  - [DaemonSet, Deployment, StatefulSet]
  - [Application]
  - [APIService, MachineConfigPool]
  - [ClusterOperator]
  - [ClusterVersion]

# The systemd units that a machine cannot do without, in the order in which they need each other.
# names       Its name, the program that logs for it, or its description.
# runs_once   It has one thing to do, so an error that it repeats is a failure.
# bootstraps  It runs on the bootstrap machine alone.
units:
  - {name: ostree, names: 'ostree|coreos-installer', runs_once: true}
  - {name: ovs-configuration, names: 'ovs-configuration|configure-ovs|Configures OVS', runs_once: true}
  - {name: nodeip-configuration, names: 'nodeip-configuration|resolv-prepender', runs_once: true}
  - {name: node-image-pull, names: 'node-image', runs_once: true, bootstraps: true}
  - {name: release-image, names: 'release-image|OpenShift Release Image', runs_once: true, bootstraps: true}
  - {name: machine-config-daemon-firstboot, names: 'machine-config-daemon|Machine Config Daemon|^pivot', runs_once: true}
  - {name: crio, names: '^crio(?:$|\.service|-configure|-wipe)|Open Container Initiative|CRI-O'}
  - {name: containerd, names: '^containerd|^dockerd?(?:$|\.service)'}
  - {name: kubelet, names: '[Kk]ubelet|hyperkube|kubenswrapper'}
  - {name: bootkube, names: 'bootkube|cluster-bootstrap|Bootstrap a Kubernetes', runs_once: true, bootstraps: true}

# Taints that a controller sets and lifts, by how their keys begin. Such a taint is a symptom of that
# controller, and removing it by hand skips the controller's work.
controller_taints:
  - {key: node.cloudprovider.kubernetes.io/, controller: the cloud controller manager, operator: cloud-controller-manager}
  - {key: node.cluster.x-k8s.io/, controller: Cluster API}
  - {key: ToBeDeletedByClusterAutoscaler, controller: the cluster autoscaler}
  - {key: DeletionCandidateOfClusterAutoscaler, controller: the cluster autoscaler}
  - {key: UpdateInProgress, controller: the machine-config controller}
  - {key: karpenter.sh/, controller: Karpenter}
  - {key: medik8s.io/, controller: a node remediation operator}
  - {key: node.cilium.io/, controller: Cilium's agent}
  - {key: ebs.csi.aws.com/, controller: the EBS CSI driver}
  - {key: efs.csi.aws.com/, controller: the EFS CSI driver}
  - {key: k8s.ovn.org/, controller: OVN-Kubernetes, operator: network}

# Platform kinds whose bad conditions are history, are an application's, or have rules of their own.
# A TuneD Profile is Degraded for any line on the daemon's stderr, also on a healthy cluster.
not_judged_by_convention:
  [Build, ClusterCatalog, ClusterExtension, ClusterExtensionRevision, CredentialsRequest, DeploymentConfig, ImageStream,
   IngressController, MachineOSBuild, OperatorCondition, Profile, Route, Subscription, TemplateInstance]
