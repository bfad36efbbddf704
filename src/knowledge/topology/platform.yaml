# What the platform is built of, and which of its conditions tell of trouble.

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

# Kinds whose conditions the rules know, and which are not judged by convention.
judged:
  [APIService, ClusterOperator, ClusterServiceVersion, ClusterVersion, DaemonSet, Deployment, InstallPlan, Job, Machine,
   MachineConfigPool, Node, Pod, ReplicaSet, StatefulSet]

# Platform kinds whose bad conditions are history, are an application's, or have rules of their own.
# A TuneD Profile is Degraded for any line on the daemon's stderr, also on a healthy cluster.
not_judged_by_convention:
  [Build, ClusterCatalog, ClusterExtension, ClusterExtensionRevision, CredentialsRequest, DeploymentConfig, ImageStream,
   IngressController, MachineOSBuild, OperatorCondition, Profile, Route, Subscription, TemplateInstance]
