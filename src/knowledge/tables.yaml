# The tables that `oc get` and `oc adm upgrade status` print.

# Headings of more than one word.
headings:
  [ACCESS MODES, ALLOWED DISRUPTIONS, CREATED AT, FIRST SEEN, LAST SEEN, MAX UNAVAILABLE, MIN AVAILABLE, NODE SELECTOR,
   NOMINATED NODE, READINESS GATES, RECLAIM POLICY, WORKER POOL]

# What the cells of a column look like. By these a row is told from prose, and is read when its
# alignment is lost. Any other cell is one word.
cells:
  AGE: &age '^(?:(?:\d+[smhdy]){1,2}|<unknown>|<invalid>)(?: \(x\d+ over \w+\))?$'
  SINCE: '^(?:(?:\d+[smhdy]){1,3}|<unknown>|<invalid>|-|now)$'
  LAST SEEN: *age
  FIRST SEEN: *age
  AVAILABLE: &flag-or-count '^(?:True|False|Unknown|\d+)(?: \(\w+\))?$'
  PROGRESSING: *flag-or-count
  DEGRADED: *flag-or-count
  FAILING: *flag-or-count
  UPDATED: *flag-or-count
  UPDATING: *flag-or-count
  DESIRED: *flag-or-count
  CURRENT: *flag-or-count
  UP-TO-DATE: *flag-or-count
  COUNT: *flag-or-count
  MACHINECOUNT: *flag-or-count
  READY: '^(?:\d+(?:/\d+)?|[Tt]rue|[Ff]alse|Unknown)$'
  RESTARTS: '^\d+(?: \(\S+ ago\))?$'
  VERSION: '^(?:v?\d\S*|\?|unknown)$'
  CONFIG: '^(?:rendered|master|worker)-'
  REPLACES: '\.'
  CAPACITY: '^\d'
  ACCESS MODES: '^R[WO]'
  SIGNERNAME: '/'
  REQUESTEDDURATION: '^(?:<none>|\d)'
  OBJECT: '^[A-Za-z.]+/'

# kind        What the rows are.
# known_by    Headings that tell it where no command does. The first table that fits is taken.
# columns     As printed without `-A`, for rows whose header is missing. Those after `AGE` may be absent.
# is_evident  A row is known for this kind without a header or a command.
# prose       Columns of several words.
# fields      Where a column's value belongs; `list[id]` is the item of that name or type.
#             `terminal/rows.rs` reads the columns that hold more than one field.
tables:
  - kind: Event
    known_by: [REASON, MESSAGE, TYPE]
    columns: [LAST SEEN, TYPE, REASON, OBJECT, MESSAGE]
    is_evident: true
    fields: {TYPE: type, REASON: reason, MESSAGE: message, COUNT: count}
  - kind: HostedCluster
    known_by: [KUBECONFIG, PROGRESS]
    fields: {AVAILABLE: "status.conditions[Available].status", MESSAGE: "status.conditions[Available].message"}
  - kind: ClusterVersion
    known_by: [AVAILABLE, PROGRESSING, SINCE, STATUS]
    columns: [NAME, VERSION, AVAILABLE, PROGRESSING, SINCE, STATUS]
    prose: [STATUS]
    fields:
      AVAILABLE: status.conditions[Available].status
      PROGRESSING: status.conditions[Progressing].status
      SINCE: status.conditions[Progressing].lastTransitionTime
      STATUS: status.conditions[Progressing].message
  - kind: ClusterOperator
    known_by: [AVAILABLE, PROGRESSING]
    columns: [NAME, VERSION, AVAILABLE, PROGRESSING, DEGRADED, SINCE, MESSAGE]
    is_evident: true
    fields:
      VERSION: status.versions[operator].version
      AVAILABLE: status.conditions[Available].status
      PROGRESSING: status.conditions[Progressing].status
      DEGRADED: status.conditions[Degraded].status
      FAILING: status.conditions[Degraded].status
      SINCE: status.conditions[Available].lastTransitionTime
  - kind: Pod
    known_by: [READY, STATUS, RESTARTS]
    columns: [NAME, READY, STATUS, RESTARTS, AGE, IP, NODE, NOMINATED NODE, READINESS GATES]
    is_evident: true
    fields: {IP: status.podIP, NODE: spec.nodeName}
  - kind: Node
    known_by: [STATUS, ROLES]
    columns: [NAME, STATUS, ROLES, AGE, VERSION, INTERNAL-IP, EXTERNAL-IP, OS-IMAGE]
    is_evident: true
    prose: [OS-IMAGE]
    fields:
      VERSION: status.nodeInfo.kubeletVersion
      INTERNAL-IP: status.addresses[InternalIP].address
      OS-IMAGE: status.nodeInfo.osImage
      KERNEL-VERSION: status.nodeInfo.kernelVersion
      CONTAINER-RUNTIME: status.nodeInfo.containerRuntimeVersion
  - {kind: Node, known_by: [ASSESSMENT, PHASE]}
  - kind: MachineConfigPool
    known_by: [UPDATED, UPDATING]
    columns: [NAME, CONFIG, UPDATED, UPDATING, DEGRADED, MACHINECOUNT, READYMACHINECOUNT, UPDATEDMACHINECOUNT, DEGRADEDMACHINECOUNT, AGE]
    fields:
      CONFIG: status.configuration.name
      UPDATED: status.conditions[Updated].status
      UPDATING: status.conditions[Updating].status
      DEGRADED: status.conditions[Degraded].status
      MACHINECOUNT: status.machineCount
      READYMACHINECOUNT: status.readyMachineCount
      UPDATEDMACHINECOUNT: status.updatedMachineCount
      DEGRADEDMACHINECOUNT: status.degradedMachineCount
  - {kind: MachineConfigPool, known_by: [WORKER POOL], prose: [STATUS, COMPLETION]}
  - {kind: ClusterOperator, known_by: [LEVEL, IMPACT], prose: [IMPACT]}
  - kind: DaemonSet
    known_by: [DESIRED, UP-TO-DATE, NODE SELECTOR]
    columns: [NAME, DESIRED, CURRENT, READY, UP-TO-DATE, AVAILABLE, NODE SELECTOR, AGE]
    fields:
      DESIRED: status.desiredNumberScheduled
      CURRENT: status.currentNumberScheduled
      READY: status.numberReady
      UP-TO-DATE: status.updatedNumberScheduled
  - kind: Deployment
    known_by: [UP-TO-DATE, AVAILABLE]
    columns: [NAME, READY, UP-TO-DATE, AVAILABLE, AGE, CONTAINERS, IMAGES, SELECTOR]
    fields: {DESIRED: spec.replicas, UP-TO-DATE: status.updatedReplicas, AVAILABLE: status.availableReplicas}
  - kind: MachineSet
    known_by: [DESIRED, CURRENT, READY, AVAILABLE]
    columns: [NAME, DESIRED, CURRENT, READY, AVAILABLE, AGE]
    fields: &replicas {DESIRED: spec.replicas, CURRENT: status.replicas, READY: status.readyReplicas}
  - {kind: ReplicaSet, known_by: [DESIRED, CURRENT, READY], columns: [NAME, DESIRED, CURRENT, READY, AGE], fields: *replicas}
  - {kind: StatefulSet, columns: [NAME, READY, AGE]}
  - kind: Machine
    known_by: [TYPE, REGION, ZONE]
    columns: [NAME, PHASE, TYPE, REGION, ZONE, AGE, NODE, PROVIDERID, STATE]
    fields: {PHASE: status.phase, NODE: status.nodeRef.name}
  - kind: CertificateSigningRequest
    known_by: [REQUESTOR, CONDITION]
    columns: [NAME, AGE, SIGNERNAME, REQUESTOR, REQUESTEDDURATION, CONDITION]
    fields: {SIGNERNAME: spec.signerName, REQUESTOR: spec.username}
  - kind: PersistentVolume
    known_by: [CAPACITY, CLAIM]
    fields: {STATUS: status.phase, CAPACITY: spec.capacity.storage, STORAGECLASS: spec.storageClassName}
  - kind: PersistentVolumeClaim
    known_by: [VOLUME, CAPACITY]
    columns: [NAME, STATUS, VOLUME, CAPACITY, ACCESS MODES, STORAGECLASS, VOLUMEATTRIBUTESCLASS, AGE]
    fields: {STATUS: status.phase, STORAGECLASS: spec.storageClassName}
  - {kind: StorageClass, known_by: [PROVISIONER], fields: {PROVISIONER: provisioner, VOLUMEBINDINGMODE: volumeBindingMode}}
  - kind: Service
    known_by: [CLUSTER-IP]
    columns: [NAME, TYPE, CLUSTER-IP, EXTERNAL-IP, PORT(S), AGE, SELECTOR]
    fields: {TYPE: spec.type, CLUSTER-IP: spec.clusterIP}
  - {kind: Endpoints, known_by: [ENDPOINTS], columns: [NAME, ENDPOINTS, AGE], prose: [ENDPOINTS]}
  - {kind: Route, known_by: [HOST/PORT, SERVICES], fields: {HOST/PORT: spec.host, SERVICES: spec.to.name}}
  - {kind: APIService, known_by: [SERVICE, AVAILABLE], columns: [NAME, SERVICE, AVAILABLE, AGE]}
  - kind: PodDisruptionBudget
    known_by: [ALLOWED DISRUPTIONS]
    columns: [NAME, MIN AVAILABLE, MAX UNAVAILABLE, ALLOWED DISRUPTIONS, AGE]
    fields: {MIN AVAILABLE: spec.minAvailable, MAX UNAVAILABLE: spec.maxUnavailable, ALLOWED DISRUPTIONS: status.disruptionsAllowed}
  - {kind: ResourceQuota, known_by: [REQUEST, LIMIT], prose: [REQUEST, LIMIT]}
  - kind: ClusterServiceVersion
    known_by: [DISPLAY, REPLACES]
    columns: [NAME, DISPLAY, VERSION, REPLACES, PHASE]
    prose: [DISPLAY]
    fields: {VERSION: spec.version, PHASE: status.phase}
  - kind: Subscription
    known_by: [PACKAGE, SOURCE]
    columns: [NAME, PACKAGE, SOURCE, CHANNEL]
    fields: {PACKAGE: spec.name, SOURCE: spec.source, CHANNEL: spec.channel}
  - kind: InstallPlan
    known_by: [CSV, APPROVAL]
    columns: [NAME, CSV, APPROVAL, APPROVED]
    fields: {APPROVAL: spec.approval, APPROVED: spec.approved}
  - {kind: CatalogSource, known_by: [DISPLAY, PUBLISHER], prose: [DISPLAY, PUBLISHER]}
  - {kind: BareMetalHost, known_by: [CONSUMER, ONLINE], prose: [ERROR], fields: {ERROR: status.errorMessage}}
  - {kind: MachineConfig, known_by: [GENERATEDBYCONTROLLER]}
  - {kind: Job, known_by: [COMPLETIONS], columns: [NAME, STATUS, COMPLETIONS, DURATION, AGE]}
  - {kind: Ingress, known_by: [CLASS, HOSTS], fields: {CLASS: spec.ingressClassName, ADDRESS: status.loadBalancer.ingress}}
  - {kind: Namespace, columns: [NAME, STATUS, AGE], fields: {STATUS: status.phase}}
  - {kind: NetworkPolicy, known_by: [POD-SELECTOR]}
