# The API resources that are known without a CRD, and the columns that `oc get` prints after NAME. A
# CRD in the input goes before its entry here. Of two with one name, the first is meant.
#
# names    Short names, and any plural that is not regular.
# in_all   `get all` lists it.
# columns  By default AGE alone. Each has a `name`, and:
#   path   A JSONPath, as in a CRD; or several, with spaces between.
#   as     How the cell is made; by default from the first value at `path`. See `query/cells.rs`.
#   of     For a `fraction`, the path of the whole.
#   or     What stands for an empty cell.
#   wide   Only with `-o wide`.

- kind: Pod
  names: [po]
  in_all: true
  columns:
    - {name: READY, as: pod-ready}
    - {name: STATUS, as: pod-status}
    - {name: RESTARTS, as: pod-restarts}
    - &age {name: AGE, path: .metadata.creationTimestamp, as: age, or: <unknown>}
    - {name: IP, path: .status.podIP, or: <none>, wide: true}
    - {name: NODE, path: .spec.nodeName, or: <none>, wide: true}
    - {name: NOMINATED NODE, path: .status.nominatedNodeName, or: <none>, wide: true}
    - {name: READINESS GATES, as: readiness-gates, or: <none>, wide: true}
- kind: ReplicationController
  names: [rc]
  in_all: true
  columns:
    - &desired {name: DESIRED, path: .spec.replicas, or: "0"}
    - &current {name: CURRENT, path: .status.replicas, or: "0"}
    - &ready {name: READY, path: .status.readyReplicas, or: "0"}
    - *age
    - &containers {name: CONTAINERS, path: ".spec.template.spec.containers[*].name", as: all, wide: true}
    - &images {name: IMAGES, path: ".spec.template.spec.containers[*].image", as: all, wide: true}
    - &labels {name: SELECTOR, path: .spec.selector, as: labels, or: <none>, wide: true}
- kind: Service
  names: [svc]
  in_all: true
  columns:
    - {name: TYPE, path: .spec.type, or: ClusterIP}
    - {name: CLUSTER-IP, path: .spec.clusterIP, or: <none>}
    - {name: EXTERNAL-IP, as: external-addresses, or: <none>}
    - {name: PORT(S), as: service-ports, or: <none>}
    - *age
    - *labels
- kind: DaemonSet
  group: apps
  names: [ds]
  in_all: true
  columns:
    - {name: DESIRED, path: .status.desiredNumberScheduled, or: "0"}
    - {name: CURRENT, path: .status.currentNumberScheduled, or: "0"}
    - {name: READY, path: .status.numberReady, or: "0"}
    - {name: UP-TO-DATE, path: .status.updatedNumberScheduled, or: "0"}
    - {name: AVAILABLE, path: .status.numberAvailable, or: "0"}
    - {name: NODE SELECTOR, path: .spec.template.spec.nodeSelector, as: labels, or: <none>}
    - *age
    - *containers
    - *images
    - &selector {name: SELECTOR, path: .spec.selector, as: selector, or: <none>, wide: true}
- kind: Deployment
  group: apps
  names: [deploy]
  in_all: true
  columns:
    - &ready-of {name: READY, path: .status.readyReplicas, of: .spec.replicas, as: fraction}
    - {name: UP-TO-DATE, path: .status.updatedReplicas, or: "0"}
    - {name: AVAILABLE, path: .status.availableReplicas, or: "0"}
    - *age
    - *containers
    - *images
    - *selector
- {kind: ReplicaSet, group: apps, names: [rs], in_all: true, columns: [*desired, *current, *ready, *age, *containers, *images, *selector]}
- {kind: StatefulSet, group: apps, names: [sts], in_all: true, columns: [*ready-of, *age, *containers, *images]}
- kind: CronJob
  group: batch
  names: [cj]
  in_all: true
  columns:
    - {name: SCHEDULE, path: .spec.schedule}
    - {name: TIMEZONE, path: .spec.timeZone, or: <none>}
    - {name: SUSPEND, path: .spec.suspend, as: flag, or: <unset>}
    - {name: ACTIVE, path: .status.active, as: count}
    - {name: LAST SCHEDULE, path: .status.lastScheduleTime, as: age, or: <none>}
    - *age
    - {name: CONTAINERS, path: ".spec.jobTemplate.spec.template.spec.containers[*].name", as: all, wide: true}
    - {name: IMAGES, path: ".spec.jobTemplate.spec.template.spec.containers[*].image", as: all, wide: true}
    - {name: SELECTOR, path: .spec.jobTemplate.spec.selector, as: selector, or: <none>, wide: true}
- kind: Job
  group: batch
  in_all: true
  columns:
    - {name: STATUS, as: job-status}
    - {name: COMPLETIONS, path: .status.succeeded, of: .spec.completions, as: fraction}
    - {name: DURATION, as: job-duration}
    - *age
    - *containers
    - *images
    - *selector
- kind: Alert
  columns:
    - {name: STATE, path: .state .status.state}
    - {name: SEVERITY, path: .labels.severity}
    - {name: AGE, path: .activeAt .startsAt, as: age}
    - {name: SUMMARY, path: .annotations.summary .annotations.message}
    - {name: LABELS, path: .labels, as: labels, wide: true}
- kind: Route
  group: route.openshift.io
  in_all: true
  columns:
    - {name: HOST/PORT, as: route-host}
    - {name: PATH, path: .spec.path}
    - {name: SERVICES, path: ".spec.to.name .spec.alternateBackends[*].name", as: all}
    - {name: PORT, path: .spec.port.targetPort, or: <all>}
    - {name: TERMINATION, as: termination}
    - {name: WILDCARD, path: .spec.wildcardPolicy}
- kind: Node
  names: ["no"]
  columns:
    - {name: STATUS, as: node-status}
    - {name: ROLES, as: node-roles, or: <none>}
    - *age
    - {name: VERSION, path: .status.nodeInfo.kubeletVersion}
    - {name: INTERNAL-IP, path: '.status.addresses[?(@.type=="InternalIP")].address', or: <none>, wide: true}
    - {name: EXTERNAL-IP, path: '.status.addresses[?(@.type=="ExternalIP")].address', or: <none>, wide: true}
    - {name: OS-IMAGE, path: .status.nodeInfo.osImage, or: <unknown>, wide: true}
    - {name: KERNEL-VERSION, path: .status.nodeInfo.kernelVersion, or: <unknown>, wide: true}
    - {name: CONTAINER-RUNTIME, path: .status.nodeInfo.containerRuntimeVersion, or: <unknown>, wide: true}
- {kind: Namespace, names: [ns, project, projects], columns: [{name: STATUS, path: .status.phase}, *age]}
- {kind: Event, names: [ev]}
- {kind: Endpoints, names: [ep, endpoint], columns: [{name: ENDPOINTS, as: endpoints, or: <none>}, *age]}
- kind: EndpointSlice
  group: discovery.k8s.io
  columns:
    - {name: ADDRESSTYPE, path: .addressType}
    - {name: PORTS, path: ".ports[*].port", as: first-three, or: <unset>}
    - {name: ENDPOINTS, path: ".endpoints[*].addresses[*]", as: first-three, or: <unset>}
    - *age
- {kind: ConfigMap, names: [cm], columns: [{name: DATA, path: .data .binaryData, as: count}, *age]}
- {kind: Secret, columns: [{name: TYPE, path: .type}, {name: DATA, path: .data, as: count}, *age]}
- {kind: ServiceAccount, names: [sa], columns: [{name: SECRETS, path: .secrets, as: count}, *age]}
- {kind: LimitRange, names: [limits], columns: [&created {name: CREATED AT, path: .metadata.creationTimestamp}]}
- {kind: ResourceQuota, names: [quota], columns: [{name: REQUEST, as: requests}, {name: LIMIT, as: limits}, *age]}
- kind: PersistentVolumeClaim
  names: [pvc]
  columns:
    - &phase {name: STATUS, as: phase}
    - {name: VOLUME, path: .spec.volumeName}
    - {name: CAPACITY, path: .status.capacity.storage}
    - {name: ACCESS MODES, path: ".status.accessModes[*]", as: access-modes}
    - &class {name: STORAGECLASS, path: .spec.storageClassName}
    - &attributes {name: VOLUMEATTRIBUTESCLASS, path: .spec.volumeAttributesClassName, or: <unset>}
    - *age
    - &mode {name: VOLUMEMODE, path: .spec.volumeMode, or: <unset>, wide: true}
- kind: PersistentVolume
  names: [pv]
  columns:
    - {name: CAPACITY, path: .spec.capacity.storage}
    - {name: ACCESS MODES, path: ".spec.accessModes[*]", as: access-modes}
    - {name: RECLAIM POLICY, path: .spec.persistentVolumeReclaimPolicy}
    - *phase
    - {name: CLAIM, path: .spec.claimRef, as: reference}
    - *class
    - *attributes
    - {name: REASON, path: .status.reason}
    - *age
    - *mode
- kind: StorageClass
  group: storage.k8s.io
  names: [sc]
  columns:
    - {name: PROVISIONER, path: .provisioner}
    - {name: RECLAIMPOLICY, path: .reclaimPolicy, or: Delete}
    - {name: VOLUMEBINDINGMODE, path: .volumeBindingMode, or: Immediate}
    - {name: ALLOWVOLUMEEXPANSION, path: .allowVolumeExpansion, or: "false"}
    - *age
- kind: VolumeAttachment
  group: storage.k8s.io
  columns:
    - {name: ATTACHER, path: .spec.attacher}
    - {name: PV, path: .spec.source.persistentVolumeName}
    - {name: NODE, path: .spec.nodeName}
    - {name: ATTACHED, path: .status.attached, or: "false"}
    - *age
- kind: CSIDriver
  group: storage.k8s.io
  columns:
    - {name: ATTACHREQUIRED, path: .spec.attachRequired, or: "true"}
    - {name: PODINFOONMOUNT, path: .spec.podInfoOnMount, or: "false"}
    - {name: STORAGECAPACITY, path: .spec.storageCapacity, or: "false"}
    - {name: TOKENREQUESTS, path: ".spec.tokenRequests[*].audience", as: all, or: <unset>}
    - {name: REQUIRESREPUBLISH, path: .spec.requiresRepublish, or: "false"}
    - {name: MODES, path: ".spec.volumeLifecycleModes[*]", as: all, or: <none>}
    - *age
- {kind: CSINode, group: storage.k8s.io, columns: [{name: DRIVERS, path: .spec.drivers, as: count}, *age]}
- kind: PodDisruptionBudget
  group: policy
  names: [pdb]
  columns:
    - {name: MIN AVAILABLE, path: .spec.minAvailable, or: N/A}
    - {name: MAX UNAVAILABLE, path: .spec.maxUnavailable, or: N/A}
    - {name: ALLOWED DISRUPTIONS, path: .status.disruptionsAllowed, or: "0"}
    - *age
- {kind: HorizontalPodAutoscaler, group: autoscaling, names: [hpa]}
- {kind: NetworkPolicy, group: networking.k8s.io, names: [netpol], columns: [{name: POD-SELECTOR, path: .spec.podSelector, as: selector, or: <none>}, *age]}
- kind: Ingress
  group: networking.k8s.io
  names: [ing]
  columns:
    - {name: CLASS, path: .spec.ingressClassName, or: <none>}
    - {name: HOSTS, path: ".spec.rules[*].host", as: first-three, or: "*"}
    - {name: ADDRESS, path: ".status.loadBalancer.ingress[*].ip .status.loadBalancer.ingress[*].hostname", as: all}
    - *age
- kind: CertificateSigningRequest
  group: certificates.k8s.io
  names: [csr]
  columns:
    - *age
    - {name: SIGNERNAME, path: .spec.signerName, or: <none>}
    - {name: REQUESTOR, path: .spec.username}
    - {name: REQUESTEDDURATION, path: .spec.expirationSeconds, as: seconds, or: <none>}
    - {name: CONDITION, as: approval}
- {kind: ValidatingWebhookConfiguration, group: admissionregistration.k8s.io, columns: &webhooks [{name: WEBHOOKS, path: .webhooks, as: count}, *age]}
- {kind: MutatingWebhookConfiguration, group: admissionregistration.k8s.io, columns: *webhooks}
- kind: APIService
  group: apiregistration.k8s.io
  columns: [{name: SERVICE, path: .spec.service, as: reference, or: Local}, {name: AVAILABLE, as: availability}, *age]
- {kind: CustomResourceDefinition, group: apiextensions.k8s.io, names: [crd, crds], columns: [*created]}
- {kind: Role, group: rbac.authorization.k8s.io, columns: [*created]}
- {kind: ClusterRole, group: rbac.authorization.k8s.io, columns: [*created]}
- kind: RoleBinding
  group: rbac.authorization.k8s.io
  columns: &binding
    - {name: ROLE, path: .roleRef, as: role}
    - *age
    - {name: USERS, path: '.subjects[?(@.kind=="User")].name', as: all, wide: true}
    - {name: GROUPS, path: '.subjects[?(@.kind=="Group")].name', as: all, wide: true}
    - {name: SERVICEACCOUNTS, path: '.subjects[?(@.kind=="ServiceAccount")]', as: reference, wide: true}
- {kind: ClusterRoleBinding, group: rbac.authorization.k8s.io, columns: *binding}
- {kind: Lease, group: coordination.k8s.io, columns: [{name: HOLDER, path: .spec.holderIdentity}, *age]}
- {kind: PriorityClass, group: scheduling.k8s.io, names: [pc], columns: [{name: VALUE, path: .value}, {name: GLOBAL-DEFAULT, path: .globalDefault, or: "false"}, *age]}
- {kind: DeploymentConfig, group: apps.openshift.io, names: [dc]}
- {kind: ImageStream, group: image.openshift.io, names: [is]}

- kind: ClusterVersion
  group: config.openshift.io
  columns:
    - {name: VERSION, path: '.status.history[?(@.state=="Completed")].version'}
    - &available {name: AVAILABLE, path: '.status.conditions[?(@.type=="Available")].status'}
    - &progressing {name: PROGRESSING, path: '.status.conditions[?(@.type=="Progressing")].status'}
    - {name: SINCE, path: '.status.conditions[?(@.type=="Progressing")].lastTransitionTime', as: age}
    - {name: STATUS, path: '.status.conditions[?(@.type=="Progressing")].message'}
- kind: ClusterOperator
  group: config.openshift.io
  names: [co]
  columns:
    - {name: VERSION, path: '.status.versions[?(@.name=="operator")].version'}
    - *available
    - *progressing
    - &degraded {name: DEGRADED, path: '.status.conditions[?(@.type=="Degraded")].status'}
    - {name: SINCE, path: '.status.conditions[?(@.type=="Available")].lastTransitionTime', as: age}
    - {name: MESSAGE, as: operator-message}
- kind: MachineConfigPool
  group: machineconfiguration.openshift.io
  names: [mcp]
  columns:
    - {name: CONFIG, path: .status.configuration.name}
    - {name: UPDATED, path: '.status.conditions[?(@.type=="Updated")].status'}
    - {name: UPDATING, path: '.status.conditions[?(@.type=="Updating")].status'}
    - *degraded
    - {name: MACHINECOUNT, path: .status.machineCount}
    - {name: READYMACHINECOUNT, path: .status.readyMachineCount}
    - {name: UPDATEDMACHINECOUNT, path: .status.updatedMachineCount}
    - {name: DEGRADEDMACHINECOUNT, path: .status.degradedMachineCount}
    - *age
- kind: MachineConfig
  group: machineconfiguration.openshift.io
  names: [mc]
  columns:
    - {name: GENERATEDBYCONTROLLER, path: ".metadata.annotations['machineconfiguration.openshift.io/generated-by-controller-version']"}
    - {name: IGNITIONVERSION, path: .spec.config.ignition.version}
    - *age
- kind: Machine
  group: machine.openshift.io
  columns:
    - {name: PHASE, path: .status.phase}
    - {name: TYPE, path: ".metadata.labels['machine.openshift.io/instance-type']"}
    - {name: REGION, path: ".metadata.labels['machine.openshift.io/region']"}
    - {name: ZONE, path: ".metadata.labels['machine.openshift.io/zone']"}
    - *age
    - {name: NODE, path: .status.nodeRef.name, wide: true}
    - {name: PROVIDERID, path: .spec.providerID, wide: true}
    - {name: STATE, path: ".metadata.annotations['machine.openshift.io/instance-state']", wide: true}
- kind: MachineSet
  group: machine.openshift.io
  columns: [*desired, *current, {name: READY, path: .status.readyReplicas}, {name: AVAILABLE, path: .status.availableReplicas}, *age]
- {kind: MachineHealthCheck, group: machine.openshift.io, names: [mhc, mhcs]}
- {kind: BareMetalHost, group: metal3.io, names: [bmh]}
- kind: ClusterServiceVersion
  group: operators.coreos.com
  names: [csv, csvs]
  columns:
    - &display {name: DISPLAY, path: .spec.displayName}
    - {name: VERSION, path: .spec.version}
    - {name: REPLACES, path: .spec.replaces}
    - {name: PHASE, path: .status.phase}
- kind: Subscription
  group: operators.coreos.com
  names: [sub, subs]
  columns: [{name: PACKAGE, path: .spec.name}, {name: SOURCE, path: .spec.source}, {name: CHANNEL, path: .spec.channel}]
- kind: InstallPlan
  group: operators.coreos.com
  names: [ip]
  columns: [{name: CSV, path: ".spec.clusterServiceVersionNames[0]"}, {name: APPROVAL, path: .spec.approval}, {name: APPROVED, path: .spec.approved}]
- kind: CatalogSource
  group: operators.coreos.com
  names: [catsrc]
  columns: [*display, {name: TYPE, path: .spec.sourceType}, {name: PUBLISHER, path: .spec.publisher}, *age]
- {kind: OperatorGroup, group: operators.coreos.com, names: [og]}
- {kind: SecurityContextConstraints, group: security.openshift.io, names: [scc]}
