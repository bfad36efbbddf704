# The components of OCPBUGS. Names, operators, namespaces and tags are taken from `pkg/components` of
# https://github.com/openshift-eng/ci-test-mapping at d90bede (Apache-2.0, by its contributors).
#
# tags   Those of a test's name.
# kinds  This project's own addition: the kinds that belong to it wherever they are. `Step` is a step that
#        failed in the CI system, and `Installer` an install that gave up.
- name: apiserver-auth
  namespaces: [openshift-authentication, openshift-authentication-operator]
  tags: [bz-apiserver-auth]
- name: Bare Metal Hardware Provisioning
  tags: [bz-baremetal, bz-Bare Metal Hardware Provisioning]
- name: Bare Metal Hardware Provisioning / cluster-baremetal-operator
  operators: [baremetal, cluster-baremetal-operator]
- name: Build
  tags: [sig-builds, sig-devex]
- name: cert-manager
  operators: [cert-manager]
  tags: [bz-cert-manager]
- name: Cloud Compute / Cloud Controller Manager
  operators: [cloud-controller-manager]
  namespaces: [openshift-cloud-controller-manager, openshift-cloud-controller-manager-operator]
  tags: [bz-cloud-controller-manager]
- name: Cloud Compute / Unknown
  operators: [cluster-api, machine-approver, machine-api, control-plane-machine-set]
  namespaces: [openshift-cluster-machine-approver, openshift-machine-api]
- name: Cloud Credential Operator
  operators: [cloud-credential]
  namespaces: [openshift-cloud-credential-operator]
  tags: [bz-Cloud Credential Operator]
- name: Cluster Autoscaler
  operators: [cluster-autoscaler]
- name: Cluster Version Operator
  operators: [version]
  namespaces: [openshift-cluster-version]
  kinds: [ClusterVersion]
- name: cluster-observability-operator
  operators: [cluster-observability-operator]
- name: Compliance Operator
  operators: [compliance-operator]
- name: config-operator
  operators: [config-operator]
  namespaces: [openshift-config-operator]
  tags: [bz-config-operator]
- name: Etcd
  operators: [etcd]
  namespaces: [openshift-etcd, openshift-etcd-operator]
  tags: [sig-etcd, bz-etcd, bz-Etcd]
- name: File Integrity Operator
  operators: [file-integrity-operator]
- name: GitOps ZTP
  tags: [sig-telco-verification]
- name: HyperShift
  kinds: [HostedCluster, NodePool]
- name: Image Registry
  operators: [image-registry]
  namespaces: [openshift-image-registry]
  tags: [sig-imageregistry, bz-Image Registry]
- name: Insights Operator
  operators: [insights]
  namespaces: [openshift-insights]
  tags: [bz-Insights Operator]
- name: Installer / Nutanix
  namespaces: [openshift-nutanix-infra]
- name: Installer / openshift-installer
  kinds: [Installer]
  tags: [sig-installer]
- name: Installer / Single Node OpenShift
  tags: [sig-sno]
- name: kube-apiserver
  operators: [kube-apiserver]
  namespaces: [default, openshift, kube-system, openshift-config, openshift-config-managed, openshift-kube-apiserver, openshift-kube-apiserver-operator]
  tags: [sig-api-machinery]
- name: kube-controller-manager
  operators: [kube-controller-manager]
  namespaces: [openshift-kube-controller-manager, openshift-kube-controller-manager-operator]
  tags: [bz-kube-controller-manager]
- name: kube-scheduler
  operators: [kube-scheduler]
  namespaces: [openshift-kube-scheduler, openshift-kube-scheduler-operator]
  tags: [sig-scheduling, bz-kube-scheduler]
- name: kube-storage-version-migrator
  operators: [kube-storage-version-migrator]
  namespaces: [openshift-kube-storage-version-migrator, openshift-kube-storage-version-migrator-operator]
  tags: [bz-kube-storage-version-migrator]
- name: Machine Config Operator
  operators: [machine-config]
  namespaces: [openshift-machine-config-operator]
  kinds: [MachineConfigPool, MachineConfig, KubeletConfig, ContainerRuntimeConfig]
  tags: [sig-mco, bz-Machine Config Operator, bz-machine config operator]
- name: Machine Config Operator / platform-openstack
  namespaces: [openshift-openstack-infra]
- name: Machine Config Operator / platform-ovirt-rhv
  namespaces: [openshift-ovirt-infra]
- name: Machine Config Operator / platform-vsphere
  namespaces: [openshift-vsphere-infra]
- name: Management Console
  operators: [console-operator, console]
  namespaces: [openshift-console, openshift-console-operator]
  tags: [bz-Management Console]
- name: Monitoring
  operators: [monitoring]
  namespaces: [openshift-monitoring, openshift-user-workload-monitoring]
  tags: [sig-instrumentation, bz-Monitoring, bz-monitoring]
- name: Networking / cloud-network-config-controller
  namespaces: [openshift-cloud-network-config-controller]
- name: Networking / cluster-network-operator
  operators: [networking, network]
  namespaces: [openshift-host-network, openshift-network-diagnostics, openshift-network-operator, openshift-kni-infra]
  tags: [bz-Networking, bz-networking]
- name: Networking / DNS
  operators: [dns]
  namespaces: [openshift-dns, openshift-dns-operator]
  tags: [bz-DNS]
- name: Networking / multus
  namespaces: [openshift-multus]
- name: Networking / ovn-kubernetes
  namespaces: [openshift-ovn-kubernetes]
- name: Networking / router
  operators: [ingress]
  namespaces: [openshift-ingress, openshift-ingress-canary, openshift-ingress-operator]
- name: Node / CRI-O
  tags: [sig-imagepolicy]
- name: Node / Kubelet
  tags: [sig-node]
- name: Node Tuning Operator
  operators: [node-tuning]
  namespaces: [openshift-cluster-node-tuning-operator]
  tags: [bz-Node Tuning Operator]
- name: oauth-apiserver
  operators: [authentication]
  namespaces: [openshift-oauth-apiserver]
  tags: [sig-auth, bz-oauth-apiserver]
- name: oc
  tags: [sig-cli]
- name: OLM
  operators: [olm, marketplace, operator-lifecycle-manager, operator-lifecycle-manager-catalog, operator-lifecycle-manager-packageserver]
  namespaces: [openshift-marketplace, openshift-operator-lifecycle-manager, openshift-operators, openshift-operator-controller, openshift-cluster-olm-operator, openshift-rukpak]
  tags: [sig-olmv1, sig-operator]
- name: openshift-apiserver
  operators: [openshift-apiserver, openshift-lifecycle-manager, openshift-lifecycle-manager-catalog, openshift-lifecycle-manager-packageserver, platform-operators-aggregated]
  namespaces: [openshift-apiserver, openshift-apiserver-operator]
  tags: [bz-openshift-apiserver]
- name: openshift-controller-manager / apps
  tags: [sig-apps]
- name: openshift-controller-manager / controller-manager
  operators: [openshift-controller-manager]
  namespaces: [openshift-controller-manager, openshift-controller-manager-operator]
  tags: [bz-openshift-controller-manager]
- name: Pod Autoscaler
  tags: [sig-autoscaling]
- name: RHCOS
  tags: [sig-coreos]
- name: Samples Operator
  operators: [openshift-samples, samples]
  namespaces: [openshift-cluster-samples-operator]
  tags: [bz-Samples, bz-samples]
- name: Security Profiles Operator
  operators: [security-profiles-operator]
- name: Service Catalog
  operators: [service-catalog-apiserver, service-catalog-controller-manager]
  tags: [bz-service-catalog-apiserver, bz-service-catalog-controller-manager]
- name: service-ca
  operators: [service-ca]
  namespaces: [openshift-service-ca, openshift-service-ca-operator]
- name: Storage
  operators: [storage, csi-snapshot-controller]
  namespaces: [openshift-cluster-csi-drivers, openshift-cluster-storage-operator]
  tags: [sig-storage]
- name: Test Framework
  tags: [sig-trt, sig-ci]
- name: Test Infrastructure
  kinds: [Step]
