# Which ClusterOperator answers for what, and whom it needs.

# Namespaces that many operators list, and none answers for.
shared_namespaces: [kube-system, openshift, openshift-config, openshift-config-managed, openshift-infra, openshift-cluster-version]

# Settings that any platform pod may be given.
settings: [Proxy/cluster, APIServer/cluster, FeatureGate/cluster, Scheduler/cluster, Image/cluster, ImageContentSourcePolicy, ImageDigestMirrorSet, ImageTagMirrorSet]

# namespaces  Less `openshift-` and an optional `-operator`. `relatedObjects` alone would not do:
#             operators also list their neighbours' namespaces, or have not reported.
# workloads   `namespace/how-a-name-begins`, where operators share a namespace.
# kinds       Objects without a namespace that it answers for.
# serves      Kinds whose objects it acts on, wherever they are.
# settings    `Kind`, `Kind/name` or `Kind/namespace/name` of what people configure it with.
# needs       Operators without which it fails. Run level is not dependency.
# relies_on   Namespaces of pods that it does not answer for, but fails without.
# called_at   How an address in a message shows that the call went to its pods.
# reached_by  The names of a job's probed backends, and of its tests, that need its pods.
# awaited_in  How an error shows that it lacks the work of its controllers.
# run_level   In an update, a level must finish before the next begins. 50 by default.
# foundation  Its faults can break anything.
# patience    When the cluster-version operator calls it slow. 30m by default.
# never_progressing  It does not move its Progressing time in an update, and is not meant to.
operators:
  authentication:
    awaited_in: 'oauth-openshift\.apps\.|/oauth/(?:authorize|token)\b'
    reached_by: 'oauth-api|-to-oauth|\[sig-auth\]'
    namespaces: [authentication, oauth-apiserver]
    needs: [ingress, dns, etcd, kube-apiserver, openshift-apiserver]
    settings: [OAuth/cluster, Authentication/cluster, Authentication.operator.openshift.io/cluster, Ingress/cluster]
  baremetal:
    workloads: [openshift-machine-api/cluster-baremetal, openshift-machine-api/metal3]
    serves: [BareMetalHost]
    settings: [Provisioning]
    run_level: 31
    never_progressing: true
  cloud-controller-manager:
    awaited_in: 'Error syncing load balancer'
    namespaces: [cloud-controller-manager]
    settings: [ConfigMap/openshift-config/cloud-provider-config]
    run_level: 26
    never_progressing: true
  cloud-credential:
    namespaces: [cloud-credential]
    serves: [CredentialsRequest]
    settings: [CloudCredential/cluster]
  cluster-api: {namespaces: [cluster-api], run_level: 30, never_progressing: true}
  cluster-autoscaler:
    workloads: [openshift-machine-api/cluster-autoscaler]
    needs: [machine-api]
    settings: [ClusterAutoscaler, MachineAutoscaler]
  config-operator: {workloads: [openshift-config-operator/], run_level: 10, never_progressing: true}
  console:
    reached_by: '-to-console'
    namespaces: [console]
    needs: [ingress, authentication, dns, openshift-apiserver]
    settings: [Console/cluster, Console.operator.openshift.io/cluster, Ingress/cluster]
  control-plane-machine-set:
    workloads: [openshift-machine-api/control-plane-machine-set]
    needs: [machine-api]
    settings: [ControlPlaneMachineSet]
    run_level: 30
    never_progressing: true
  csi-snapshot-controller: {workloads: [openshift-cluster-storage-operator/csi-snapshot]}
  dns:
    reached_by: '\bDNS\b'
    namespaces: [dns]
    # Go leaves the address out of a timeout when it has yet to learn it.
    called_at: 'lookup \S+ on \S+:53\b|dial tcp: (?:lookup \S+ )?i/o timeout'
    relies_on: &on-premises [openshift-kni-infra, openshift-nutanix-infra, openshift-openstack-infra, openshift-ovirt-infra, openshift-vsphere-infra]
    settings: [DNS.operator.openshift.io/default, DNS/cluster]
    run_level: 70
    foundation: true
  etcd: {namespaces: [etcd], called_at: ':2379\b|etcdserver: ', kinds: [Etcd], settings: [Etcd/cluster, APIServer/cluster], run_level: 20, foundation: true}
  image-registry:
    reached_by: '^image-registry$|\[sig-(?:imageregistry|builds)\]'
    namespaces: [image-registry]
    called_at: 'image-registry\.openshift-image-registry\.svc'
    needs: [cloud-credential, openshift-apiserver, storage]
    settings: [Config/cluster, ImagePruner/cluster, Secret/openshift-image-registry/image-registry-private-configuration-user]
  ingress:
    reached_by: '^ingress-to-|^image-registry$|\[sig-network-edge\]|\[Feature:Router\]'
    namespaces: [ingress, ingress-canary]
    called_at: '://[^/\s]+\.apps\.'
    serves: [Route]
    needs: [cloud-credential, dns]
    relies_on: *on-premises
    settings: [IngressController, Ingress/cluster, DNS/cluster]
  insights:
    namespaces: [insights]
    needs: [dns]
    settings: [Secret/openshift-config/support, Secret/openshift-config/pull-secret]
    never_progressing: true
  kube-apiserver:
    reached_by: 'kube-api'
    namespaces: [kube-apiserver]
    needs: [etcd]
    called_at: ':6443/apis?/|:443/api/v1/|(?::|because) Unauthorized$|the server was unable to return a response|request did not complete within|http: Handler timeout'
    settings: [KubeAPIServer/cluster, APIServer/cluster, Authentication/cluster]
    run_level: 20
    foundation: true
  kube-controller-manager:
    awaited_in: 'serviceaccount "default" not found|configmap "kube-root-ca\.crt" not found|wait for service account "default"'
    reached_by: '\[sig-apps\]'
    namespaces: [kube-controller-manager]
    serves: [Namespace, PersistentVolumeClaim]
    settings: [KubeControllerManager/cluster, ConfigMap/openshift-config/cloud-provider-config]
    run_level: 25
  kube-scheduler: {namespaces: [kube-scheduler], settings: [KubeScheduler/cluster, Scheduler/cluster], run_level: 25}
  kube-storage-version-migrator: {namespaces: [kube-storage-version-migrator]}
  machine-api:
    reached_by: '\[sig-cluster-lifecycle\]'
    namespaces: [machine-api]
    serves: [Machine]
    needs: [cloud-credential]
    settings: [MachineSet, MachineHealthCheck]
    run_level: 30
  machine-approver: {namespaces: [cluster-machine-approver], serves: [CertificateSigningRequest], never_progressing: true}
  machine-config:
    namespaces: [machine-config]
    kinds: [MachineConfigPool]
    serves: [Machine]
    settings: [KubeletConfig, ContainerRuntimeConfig, MachineConfig, Secret/openshift-config/pull-secret]
    run_level: 80
    patience: 90m
  marketplace: {namespaces: [marketplace], settings: [OperatorHub/cluster], never_progressing: true}
  monitoring:
    reached_by: '^metrics-api|\[sig-instrumentation\]'
    called_at: 'metrics\.k8s\.io'
    namespaces: [monitoring, user-workload-monitoring]
    needs: [openshift-apiserver, ingress, storage]
    settings:
      - ConfigMap/openshift-monitoring/cluster-monitoring-config
      - ConfigMap/openshift-user-workload-monitoring/user-workload-monitoring-config
  network:
    awaited_in: 'failed to create pod network sandbox|network is not ready'
    reached_by: '^(?:host|pod)-to-|load-balancer|\[sig-network\]'
    namespaces: [network, multus, ovn-kubernetes, sdn, network-diagnostics, network-node-identity]
    settings: [Network/cluster, Network.operator.openshift.io/cluster]
    run_level: 70
    foundation: true
    runs_pod_network: true
  node-tuning: {namespaces: [cluster-node-tuning], settings: [Tuned, PerformanceProfile]}
  olm: {namespaces: [catalogd, operator-controller, cluster-olm]}
  openshift-apiserver:
    reached_by: openshift-api
    namespaces: [apiserver]
    needs: [etcd]
    called_at: 'unable to handle the request \(\w+ \S+\.openshift\.io'
    settings: [OpenShiftAPIServer/cluster, APIServer/cluster]
  openshift-controller-manager:
    # The tests' client waits for the pull secrets of each new project.
    awaited_in: '-dockercfg-|test/extended/util/client\.go:\d+\]: Unexpected error'
    reached_by: '\[sig-(?:builds|devex)\]'
    namespaces: [controller-manager, route-controller-manager]
    settings: [OpenShiftControllerManager/cluster, Build/cluster]
  openshift-samples:
    namespaces: [cluster-samples]
    needs: [openshift-apiserver]
    settings: [Config.samples.operator.openshift.io/cluster]
    never_progressing: true
  operator-lifecycle-manager:
    reached_by: '\[sig-operator\]'
    namespaces: [operator-lifecycle-manager]
    serves: [ClusterServiceVersion]
    never_progressing: true
  operator-lifecycle-manager-catalog:
    workloads: [openshift-operator-lifecycle-manager/catalog-operator]
    serves: [Subscription, InstallPlan, CatalogSource]
  operator-lifecycle-manager-packageserver: {workloads: [openshift-operator-lifecycle-manager/packageserver], called_at: 'packages\.operators\.coreos\.com/v1: '}
  service-ca:
    awaited_in: 'secret "\S*(?:cert|tls)\S*" not found|non-existent config key: service-ca\.crt'
    namespaces: [service-ca]
    settings: [ServiceCA/cluster]
  storage:
    awaited_in: 'external provisioner|failed to provision volume|AttachVolume\.Attach failed|MountVolume\.MountDevice failed|registered CSI drivers'
    reached_by: '\[sig-storage\].*(?:CSI|PersistentVolume|Dynamic)'
    namespaces: [cluster-storage, cluster-csi-drivers]
    serves: [PersistentVolume, PersistentVolumeClaim]
    needs: [cloud-credential]
    settings: [Storage/cluster, ClusterCSIDriver, StorageClass, ConfigMap/openshift-config/cloud-provider-config]

# What is behind a reason of Upgradeable=False, and what lifts it.
gates:
  - reason: ^AdminAckRequired$
    kind: ConfigMap
    namespace: openshift-config
    name: admin-acks
    fix: Do what the gate asks, and then acknowledge it in that ConfigMap
  - reason: ^MissingUpgradeableAnnotation$
    kind: CloudCredential
    name: cluster
    fix: Make the credentials that the new release asks for, and then set the annotation cloudcredential.openshift.io/upgradeable-to
  - reason: FeatureGates
    kind: FeatureGate
    name: cluster
    fix: Install a new cluster, since a feature set that bars updates cannot be undone
