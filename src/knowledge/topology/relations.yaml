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
  - {from: [CatalogSource], verb: is served by, to: Service, named: "{name}", optional: true, caller: openshift-operator-lifecycle-manager}
  - {from: [ClusterServiceVersion], verb: waits for, to: OperatorCondition, name: spec.replaces, optional: true}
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
  - {from: [Subscription], verb: configures, to: ClusterServiceVersion, name: status.installedCSV, role: governs}
  - {from: [VolumeAttachment], verb: attaches, to: PersistentVolume, name: spec.source.persistentVolumeName, role: governs}

# Where objects that have no conditions keep their last error.
errors_at:
  - status.attachError.message
  - status.detachError.message
  - metadata.annotations.service.beta.openshift.io/serving-cert-generation-error
  - metadata.annotations.service.alpha.openshift.io/serving-cert-generation-error

# What else an object is called in messages.
aliases:
  - {kind: Pod, at: status.podIP, unless: spec.hostNetwork}
  - {kind: Service, at: spec.clusterIP}
  - {kind: Service, at: "spec.externalIPs[]"}
  - {kind: Node, at: "status.addresses[].address"}
  - {kind: Route, at: spec.host}
  - {kind: Ingress.networking.k8s.io, at: "spec.rules[].host"}
  - {kind: ValidatingWebhookConfiguration, at: "webhooks[].name"}
  - {kind: MutatingWebhookConfiguration, at: "webhooks[].name"}
  - {kind: PersistentVolume, at: spec.csi.volumeHandle}

# Kinds whose names are telling enough without a kind or a namespace beside them.
known_by_name: [Node, Pod, Machine, APIService, CustomResourceDefinition, MachineConfig, PersistentVolume, PersistentVolumeClaim]
