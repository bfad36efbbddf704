# The wordings that code asks about. Code names a phrase, and never holds a message's words. A phrase is
# a pattern, or the `classes` in which a line may end, with further `words` if need be.

# What kind of trouble a message tells of.
no-answer: {classes: [timeout, no-route], words: 'context deadline exceeded|DeadlineExceeded|lookup .*i/o timeout|plugin/errors: .*i/o timeout'}
unreachable:
  classes: [timeout, no-route, connection-refused, reset, no-endpoints, name-unknown, lookup-failed]
  words: 'context deadline exceeded|DeadlineExceeded|503 Service Unavailable'
# How a dropped connection looks, also from behind a router.
dropped: {classes: [timeout, no-route, unavailable], words: 'context deadline exceeded|DeadlineExceeded|\b50[34]\b|lookup .*i/o timeout|^TRANSIENT_FAILURE$'}
failed-call: '\b(?:Get|Post|Put|Patch|Head|Delete) \\?"?https?://'
forbidden: {classes: [forbidden], words: '\b403\b'}
throttled: {classes: [throttled]}
image-pull: 'pull(?:ing)? image|ErrImagePull|ImagePullBackOff'
image-policy: 'rejected by policy|is blocked in '
lookup: {classes: [name-unknown, lookup-failed]}
rejected-value: ' is invalid: .*?(?:Invalid|Unsupported) value: "(?P<value>[^"]{3,})"'
driver-missing: 'driver name (?P<driver>\S+) not found in the list of registered CSI drivers'
upstream-silent: 'plugin/errors: .*->\[?(?P<address>[\da-f.:]+?)\]?:53: i/o timeout'
container-place: '\.containers\[(?P<place>\d+)\]'
undecodable: 'failed to list \*\w+\.(?P<kind>\w+): .*"(?P<value>[^"]+)"\s*$'
gated: 'non-empty scheduling gates'
lookup-unanswered: {classes: [lookup-failed]}
not-rendered: 'Failed to render configuration'
not-applicable: 'can''t reconcile config'
wrong-architecture: {classes: [wrong-architecture]}
beyond-limits: ' usage per (?:Container|Pod)| max limit to request ratio|must be less than or equal to \S+ limit'
pod-security: 'violates PodSecurity'
no-constraint: 'unable to validate against any security context constraint'
volume-in-use: 'Multi-Attach error|ReadWriteOncePod'
route-unserved: '[Nn]ot admitted|not yet admitted|no ingress for host|Application is not available|\b503\b'
# The kubelet's own calls on behalf of a pod.
nodes-call: 'MountVolume|AttachVolume|Unable to (?:attach or )?mount|CreateContainer'
# It fails for want of something else, so a fault elsewhere could be why.
waiting:
  classes: [timeout, no-route, connection-refused, reset, no-endpoints, name-unknown, lookup-failed, unavailable, deadline]
  words: >-
    (?i:dial |connect|timed out|timeout|deadline|the server |not found|no matches for|waiting|available|not ready|unready|unhealthy|unauthorized|no such host|x509|\b50[0234]\b|probe|lease|leader|endpoint|progress|alerts firing|route checks)
# A program that stops with these words starts once a peer or an API is there.
wants-a-peer: 'dial |connect|timed out|timeout|deadline|the server |not found|no matches for|waiting'
no-network: 'NetworkPluginNotReady|NetworkReady=false|network sandbox|pod sandbox|CNI|cni '
wrong-user: {classes: [permission-denied, read-only], words: 'runAsNonRoot|runAsUser'}
volume: '[Vv]olume'
probe: 'probe (?:failed|error)'
killed-by-probe: '^Container (?P<container>\S+) failed (?:liveness|startup) probe'
readiness-probe: '^Readiness'
startup-probe: '^Startup'
out-of-resources: 'OOMKilled|Insufficient |Too many pods|exceeded quota|ephemeral'
# The kubelet's summary of an earlier event, which said why.
retry: '^Error: |^Back-off'
port-taken: {classes: [port-taken], words: 'free ports'}
turned-away: '[Aa]ccess denied|authentication failed|[Uu]nauthorized|not allowed to connect|no pg_hba\.conf entry'
drain: 'drain'
disruption-budget: 'disruption budget|PodDisruptionBudget'

# The scheduler.
insufficient: 'Insufficient (?P<resource>[\w-]*)'
nodes-closed: 'taint|unschedulable|no nodes available|node selector|affinity/selector'
taint: 'taint'
selector-unmatched: 'node selector|node affinity'
needs-own-node: 'anti-affinity|free ports|volume node affinity|PersistentVolume''s node affinity|topology spread'

# The cluster-version operator.
failed-task: 'Could not update (?P<kind>\S+) "(?:(?P<ns>[^"/]+)/)?(?P<name>[^"]+)" \(\d+ of \d+\)(?P<cause>:)?'
about-operators: '^Multiple errors|[Cc]luster operator'
not-upgradeable: '(?:cannot|should not) be upgraded|^Precondition '
job-deadline: 'longer than specified deadline'
not-available: 'not available'
overdue: 'longer than expected'
apply-waits: 'timed out waiting for the condition|context canceled|context deadline exceeded|has been modified|: deployment |: daemonset '
webhook: 'webhook'
webhook-denies: 'denied the request'
names-release: '(?:Cluster version is|Working towards|Unable to apply|Error while reconciling) (?P<version>\d[^\s:]*)'
sync-fails: 'Unable to apply|Error while reconciling'
rollout-counts: '\((?:replicas|desired): (?P<wanted>\d+), updated: \d+, ready: (?P<ready>\d+)|available replicas=(?P<available>\d+) of (?P<of>\d+)'

# OLM and other controllers.
unpacking: 'unpack|Bundle'
catalog-unreachable: 'rpc error'
from-catalog: 'from catalog'
orphaned-csv: 'clusterserviceversion (?P<name>\S+) exists and is not referenced by a subscription'
too-many-groups: 'more than one operator group|found [2-9] operatorGroups'
no-group: 'no operator group found|found 0 operatorGroups'
catalog-missing: 'missing$'
bad-status: 'bad status'
scaled-to-zero: 'to 0'
pool-paused: 'paused'
# The states of a Machine's instance that do not say that it is off.
instance-runs: '(?i)^$|running|poweredOn|active|provisioned|unmanaged'

# How messages name an object, which may not have been gathered.
names-object: >-
  \b(?P<kind>[Pp]od|[Nn]ode|[Dd]eployment|[Dd]aemon[Ss]et|[Ss]tateful[Ss]et|[Mm]achine|clusteroperator|[Pp]ersistent[Vv]olume[Cc]laim)(?:s?/| "|="?)(?:(?P<namespace>[a-z0-9-]+)/)?(?P<name>[a-z][a-z0-9.-]*[a-z0-9])(?:_(?P<home>[a-z0-9-]+))?(?:["\s(:]|$)|(?:Successfully assigned |Multus: \[)(?P<pod_namespace>[a-z0-9-]+)/(?P<pod>[a-z0-9.-]+)|k8s_[\w-]+?_(?P<sandbox>[a-z0-9.-]+)_(?P<sandbox_namespace>[a-z0-9-]+)_[0-9a-f-]{32}|[Cc]luster operator (?P<operator>[a-z-]+) (?:is|has|[A-Z])
names-workload: '(?P<kind>[Dd]eployment|[Dd]aemon[Ss]et|[Ss]tateful[Ss]et) "?/?(?P<namespace>[a-z0-9-]+)/(?P<names>[a-z0-9.-]+)'
awaits-others: 'is waiting for other operators to become ready'
names-unready-node: '(?P<kind>[Nn]ode) "?(?P<names>[a-z0-9.-]+)(?:" not ready| is reporting)'
names-operators: '(?:[Cc]luster operators? (?:are still updating: |were not stable: \[)?|for these operators: )(?P<names>[a-z0-9-]+(?:, [a-z0-9-]+)*)'

cluster-domain: >-
  \bapi\.(?P<api>[a-z0-9-]+(?:\.[a-z0-9-]+)+)\.?:(?:6443|22623)|(?:\bapi-int\.|(?:openshift|-console|-canary|\*)\.apps\.|[Bb]ase ?[Dd]omain[":= ]+)(?P<other>[a-z0-9-]+(?:\.[a-z0-9-]+)+)

# Journals and consoles.
unit-failed: '\.service: (?:Failed with result|[Mm]ain process exited, code=\w+, status=[1-9]|Start request repeated)|\.service (?:entered failed state|failed)\.$|^Failed to start [A-Z]|^Dependency failed for '
unit-succeeded: '\[1\]: (?:Finished |\S+: (?:Succeeded|Deactivated successfully|Consumed )|Started (?:Download|Machine Config|Configures))'
program-stops: '^"command failed"|[Ff]ailed to run [Kk]ubelet'
reboot: '^-- (?:Reboot|Boot \w+) --'
config-server: ':22623'
uptime: '\[ *(?P<seconds>\d+)\.\d+\] '
# What every install logs while a later step has yet to happen, and what only says that it ran out of time.
awaits-install: >-
  [Nn]odes? \\?"[^"]+" not found|[Ee]rror getting node|no matches for kind|unable to get REST mapping|namespaces \\?"[^"]+" not found|failed to create some manifests|(?:localhost|127\.0\.0\.1|\[::1\]):6443.*(?:refused|EOF)|NetworkPluginNotReady|[Nn]o CNI configuration|system:anonymous|Unable to reach API|garbage collection failed once|could not find the requested resource|etcdserver: leader changed|CSINode|[Rr]etrying(?: in \d+ seconds| \S+)?\.\.\.$|error while checking pod status|^Error: timed out waiting for the condition|^Error: unhealthy cluster|CrashLoopBackOff

# The installer.
awaits-api: 'Still waiting for the Kubernetes API: '
provisioning-failed: 'asset "Cluster"|Terraform|infrastructure was not ready|were not provisioned within|failed to create cluster|Error: '
reconciler-error: 'Reconciler error|err=|msg="?(?:\\t|\t)'
provider-error: 'Error: \S+ \S|Error \w+ing|err=|\* \S+: \S'
installer-wrapper: >-
  Error applying plan|errors? (?:\(s\) )?occurred:?"?$|failed to fetch [A-Z].*(?:apply using Terraform|Terraform: exit status \d|failed to complete the change|context deadline exceeded)"?$|Terraform does not automatically|Please address the error|Failed to read tfstate|Attempted to gather|Failed to gather|Invalid log bundle|^\S* ?(?:level=\w+ msg=)?(?:ERROR)?"*$|err=<"?$

# What a client or a shell prints of its own.
client-error: '^(?:Error from server\b|Unable to connect to the server: |The connection to the server \S+ was refused|error: \w+ )'
succeeded: '^[a-z][\w.]*/\S+ (?:evicted|drained|condition met)$|successfully rolled out$|Install complete!|safe to remove the bootstrap resources|Working towards \S+: [^,]*\d+% complete\)?$|^Login successful|^Push successful$'
# Among prose, a line that a program wrote.
error-line: >-
  ^\W{0,4}(?:(?:[Ee]rror|ERROR|ERR|[Ff]atal|FATAL|[Ff]ailed|FAILED|panic|Warning|WARNING)(?: \w+)?[:!]|(?:Message|message|err|reason|Reason)[:=] *\S+ \S|(?:Failed|Unable) to \w+ |Error \w+ing )|\b(?:[Ff]ailed(?: to)?|[Uu]nable to|[Ee]rror|[Cc]annot|[Cc]ould not|[Cc]ouldn't|[Ii]nvalid)\b[^.?!]{0,200}\S: \S|\b\w+(?:Degraded|Exception|Error|Failed): \S|\b(?:err|error|msg)="|\berror: \S|\|(?:ERR|WARN|EMER)\||\d [CEW] \|
logs-client: '^(?:Error: )?(?:Defaulted container "|Defaulting container name|Found \d+ pods, using |Error from server[ :]|error: container \S+ is not valid for pod|error: a container name must)|^\^C$'
logs-chosen: 'Defaulted container "(?P<container>[^"]+)"|using pod/(?P<pod>\S+)'
job-control: '^\[\d+\][+-]? +(?:Done|Stopped|Exit|Terminated)\b|^\^Z$'
says-nothing: '^(?:No (?:resources|events) found|Error from server \(NotFound\)|\^C$|-- (?:Logs|Journal|No entries).* --$|lines \d+-\d+|\.+$|…$)'

# Lines of a log.
complaint: >-
  (?i:\b(?:errors?|err|fatal|fail(?:ed|ure|ing|s)?|unable to|cannot|can't|could not|couldn't|denied|invalid|not found|no such|refused|rejected|timed out|(?:i/o|handshake|request) timeout|alert|crit(?:ical)?|unbound variable|not defined|unknown (?:flag|command|option)|not (?:supported|permitted|allowed)|not present|mismatch|conflict(?:s|ing)?|duplicate|exceed(?:ed|s)|forbidden|unauthorized|expired|corrupt(?:ed)?|too (?:many|large))\b)|Exception|[a-z]Error\b
no-error: '\berr(?:ors?)?[:=] ?"?(?:%\S*\((?:EXTRA )?<nil>\)|<nil>|null)"? *$'
structured-field: '\berr(?:or)?(?:=|": ?)"(?P<error>[^"]+)"|\b(?:msg|message)(?:=|": ?)"(?P<message>[^"]+)"'
level-fatal: '^[\d:. -]+ C \| |^(?:panic|fatal error|fatal): |Observed a panic|level="?(?:fatal|panic)|"level":"(?:fatal|panic)"|\bFATAL\b'
level-error: 'level="?error|"(?:level|severity)":"error"|\bERROR\b|\|(?:ERR|EMER)\|'
level-warning: 'level="?warn|"(?:level|severity)":"warn|\[[Ww]arn(?:ing)?\]|\bWARN(?:ING)?\b|<warn>|^Warning: |\d W \| '
level-info: 'level="?(?:info|debug)|"(?:level|severity)":"(?:info|debug)"|\[(?:Note|notice|info)\]|\b(?:INFO|DEBUG|NOTICE)\b|\d I \| '
stack-frame: '^\s*at [\w$./<>-]+ ?\(|^\s+\.\.\. \d+ (?:more|common)|\.(?:go|s):\d+(?: \+0x|$)|\S\(\{?0x|^goroutine \d+ \[|^created by |^[\w./*()\[\]-]+\((?:\.\.\.)?\)$|^\s+File "|^Traceback \(most|^\[signal '
usage: '^Usage(?::| of \S+:$)|^    \t|^\s+--?[A-Za-z][\w.-]*(?:[ ,=]|$)|^(?:Global )?[Ff]lags:|^\s+\S+ \[(?:flags|command)\]'
log-not-retrieved: '^Request log error: |^unable to retrieve container logs for |^failed to try resolving symlinks in path |^previous terminated container \S+ in pod '
root-exception: '^Caused by: '
# It only passes on that something else failed.
wrapper: '(?:context canceled|Fatal errors found in configuration\.|timed out waiting for cache to be synced|exit status \d+|exited with (?:code|status) \d+)["}]*$'
carries-on: '(?i)continuing|ignor(?:ing|ed)|skipping|fail(?:ing)? open|falling back|non-fatal|optional|deprecated|will eventually be'
# What healthy clusters log all day.
background: >-
  TLS handshake error|RestartSec=\S+ expired|rejected connection.*"error":"EOF"|the object has been modified|Operation cannot be fulfilled|client-side throttling|^Throttling request|suppressed error|watch of \S+ ended|too old resource version|required revision has been compacted|invalid resource name "\."|^Event\(v1\.|^clusteroperator/\S+ diff |use of closed network connection|http2: |broken pipe|Error syncing pod|"Probe failed"|ContainerStatus from runtime service failed|DeleteContainer returned error|RemoveStaleState|Failed to process watch event|"Event occurred"|^Trace\[|context canceled

# Words that too many messages have to show that two speak of one thing.
commonplace: '^(?:openshift|cluster|controller|operator|failed|failure|failing|unable|cannot|errors|degraded|available|reconcil\w+|request|status|message|reason|object|namespace|server|service|default|update|updating|because|unhandled|logger|version|context|condition)s?$'

# Conditions, as `Type=Status`, that tell of trouble by the conventions of Kubernetes.
bad-condition: '^(?:Ready|Available|Admitted|Accepted|Reconciled|Established|Published|Synced|Healthy|Installed|Success)=False$|(?:Degraded|Failed|Failure|Failing)=True$'

bad-phase: '^(?:Failed|Error|Degraded)$'
# The reasons of events that end a pod's or a claim's trouble.
recovered: '^(?:Scheduled|Started|ProvisioningSucceeded|SuccessfulCreate|NodeReady|EnsuredLoadBalancer|InstallSucceeded)$'

# The field managers of the tools through which people change a cluster.
persons-tool: '^(?:kubectl|oc$|oc-|oc\.exe|Mozilla|helm|argocd|kustomize-controller|ansible|OpenAPI-Generator|Terraform|HashiCorp|curl|python|k9s|Go-http-client)'

# The reason of an operator's event that holds a diff of its configuration.
config-observed: '^ObservedConfigChanged$'

# For advice.
frame-place: '(?P<place>[\w.-]+\.go:\d+)'
runtime-frame: '^\s*(?:panic\(|runtime[./]|goroutine |(?:fmt|reflect|sync|strings|bytes|testing)\.)|k8s\.io/(?:apimachinery/pkg/util/runtime|klog)'
budget-setting: '(?i)\.(?:replicas|instances|size|members|nodeCount|evictionStrategy)$|pdb|disruptionBudget'

# The scheduler, from Kubernetes 1.34.
unnamed-taint: 'had untolerated taint\(s\)'

# Before an update.
capped-operator: '(?P<old>[a-z0-9-]+/[\w.+-]+) (?:is incompatible with OpenShift minor versions|has invalid olm\.maxOpenShiftVersion)|maximum supported OCP version for (?P<new>[a-z0-9-]+/[\w.+-]+) is '
max-version: 'olm\.maxOpenShiftVersion"\s*,\s*"value"\s*:\s*"?v?(?P<version>\d+\.\d+)'
# As `user agent`. Controllers that watch every API that exists call the removed ones too.
platform-caller: '^system:(?:kube-controller-manager|apiserver|kube-scheduler) |^system:serviceaccount:(?:kube-system:(?:generic-garbage-collector|namespace-controller|resourcequota-controller)|openshift-infra:\S+) | (?:cluster-policy-controller|kube-controller-manager)/'

# CI jobs: Prow and ci-operator.
ci-operator-line: '^(?:\x1b\[\d+m)?(?:INFO|ERRO|WARN)(?:\x1b\[0m)?\[\d{4}-\d\d-\d\dT[\d:]+Z\] (?:Running step |Step |Ran for |Reporting job state |Some steps failed|Using namespace |ci-operator version )'
failed-pod: 'pod "(?P<pod>[^"]+)" failed'
failed-graph-step: 'could not run steps: step (?P<step>\S+) failed'
entrypoint-time: '^\{"component":"entrypoint".*"time":"(?P<time>[^"]+)"'
step-timed-out: 'Process did not finish before \S+ timeout'
# The step's pod did not run, or was taken away.
farm-fault: 'pod pending for more than|\(failed containers: \)|: Evicted |failed to acquire lease|cluster claim to become ready|failed to create or restart \S+ pod'
farm-event: '^\* \S+ \d+x .*(?:nodes are available|Failed|Error|Back-off|Unable)'
install-step: '-(?:[iu]pi-install(?:-[a-z]+)*-install|upi-install(?:-[a-z]+)*|ipi-install-install(?:-[a-z]+)*|devscripts-setup|sno-setup|assisted-\S*install|hypershift-\S*create\S*|cluster-(?:provision|wait-ready\S*))$'
update-step: '-upgrade-(?:toimage|healthcheck|setedge|cluster)\S*$'
test-step: '(?:test|tests|e2e|conformance|aggregator)$'
# The gather steps' JUnit shows the cluster as it ended, and fails no job.
gather-report: 'junit_(?:e2e_analysis|install|symptoms)[^/]*$'
installer-failed: '^Installer exit with code [1-9]|^level=(?:error|fatal) msg="?(?:Bootstrap failed to complete|failed to initialize the cluster|failed to fetch [A-Z])'
install-test: '^install should succeed'

# A step's output.
script-ends: '^make(?:\[\d+\])?: \*\*\* |^\++ (?:clean_?up|finished|teardown|exit [1-9])\b|[Cc]lean-?up handler|^Installer exit with code|^Fetching kubeconfig, other credentials|^\{"component":"entrypoint"'
job-wrapper: >-
  ^\s*(?:\++[ (]|\{"component":"entrypoint"|error: failed to execute wrapped command|Link to (?:step|job) on |Container \w+ exited with code|=== [A-Z]+ |--- [A-Z]+: |Std(?:Out|Err)>|Command std(?:out|err):|stderr:$|error:$|exit status \d+$|Ginkgo exit error|occurred$|cause: <\*[\w.]+ \| 0x\w+>\{$|Failed$|FAIL\b\W*$|Expected(?: success, but got an error:| success, but)?$|<\S+(?: \| [^>]+)?>: *\{?$|Unexpected error:$|The function passed to Eventually)|^\W*$|^fail \[[^\]]*\]: (?:Unexpected error:|Interrupted by User|Timed out after \S+|Expected|Expected success, but got an error:)$|^\s*[Ee]rror running \S*(?:oc|kubectl) .*:$|failed due to a MonitorTest failure|^\d+ (?:unexpected clusteroperator state|events happened too frequently)|^failed during (?:collection|cleanup|setup)$|Some tests failed aggregation|\(see previous errors\)|^\s*timed out waiting for the condition$
# Lines with an error's words, of steps that go on.
job-noise: >-
  Could not create directory '/\.ssh'|ignore_errors|failed=0|\bskipped=\d|^\s*(?:✓|✔) |watch ended with error|^\s*"\w+": |^(?:started|passed|skipped): |\b0 (?:[Ff]ailed|errors|failures)|[Ff]ail(?:ed|ing|ures?):? +0\b|\.\.\.ignoring|FAILED - RETRYING|^\s*(?:│|┌|├|└)| Passing +Failing

# Tests.
test-frame: '^(?P<frame>(?:fail \[[^\]]*\]: |\S+\.go:\d+: |Message: |\* \S+ \d+x \S*: |\* |level=\w+ msg=|[ \d:-]{40,}|\w{3} \d\d [\d:.]+ (?:- \S+ +)?[EWI] )+)'
assertion: '\bwanted .+, got |\bgot .+, want|Expected |[Ee]xpected .+ (?:but|to) |Error Trace:|AssertionError'
update-test: 'Cluster should remain functional during upgrade|Cluster completes upgrade|pools complete upgrade|^upgrade should succeed|Cluster version operator acknowledges upgrade'
update-unfinished: 'did not complete upgrade|did not acknowledge'
awaited-operators: '(?:[Cc]luster operators? (?:are \w+(?: \w+)?: )?|waiting (?:up to \d+ minutes )?on )(?P<names>[a-z][a-z0-9-]+(?:, [a-z][a-z0-9-]+)*)'
housekeeping-test: 'monitor test \S+ (?:collection|cleanup|setup|preparation|interval construction|test evaluation|writing to storage)$|should be upgradeable after finishing|^\[sig-sippy\]|/Teardown$|^step graph'
too-few-runs: 'we require at least \d+ attempts|We require at least three attempts'
operator-test: 'clusteroperator/(?P<name>[a-z0-9-]+) (?:should|must) '
monitored-pod: 'namespace/(?P<namespace>(?:openshift|kube)-\S+) (?:node/\S+ )?pod/(?P<pod>\S+)|static pod: "(?P<static>[^"]+)" in namespace: "(?P<home>[^"]+)"'

# Operators, as a job quotes them.
operator-interval: 'clusteroperator/(?P<name>\S+) condition/(?P<condition>Available|Degraded|Progressing) (?:reason/(?P<reason>\S*) )?status/(?P<status>\w+)'
operator-summary: '^\s*clusteroperator/(?P<name>\S+) is (?P<state>not available|degraded|progressing)'
operator-check: '^(?:verify )?operator (?:conditions|install) (?P<name>\S+)$'
operator-condition: '(?P<condition>Available|Degraded|Progressing)=(?P<status>True|False) \((?P<reason>[^)]*)\): '

# What tells of the past.
condition-changed: '(?P<condition>Available|Degraded) (?:changed from \w+ to|set to) (?P<to>True|False)'
revision: '^new revision (?P<made>\d+) |from revision \d+ to (?P<target>\d+)'
revision-trigger: 'triggered by "(?P<why>.{1,90}?)[",]?$'
lease-lost: '(?i:leader ?election lost|stopped leading|failed to renew lease|leader election failed)'
pulled-from: 'pull image "(?P<registry>[\w-]+\.[\w.:-]+)/'
registry-down: {classes: [timeout, no-route, connection-refused, reset, unavailable, server-error, throttled], words: '\b50[234] \(?[A-Z]'}
nodes-away: 'unschedulable|node\.kubernetes\.io/|untolerated taint\(s\)'
evicted-by-taint: '^Marking for deletion Pod '
network-awaited: 'network is not ready: container runtime network not ready'
cloud-throttles: 'RequestLimitExceeded|Throttling: Rate exceeded|HTTPStatusCode: 429|\bTooManyRequests\b.*subscription|[rR]ateLimitExceeded'
node-is-short: 'The node was low on resource|The node had condition'
# Backends that a job probes from one node to another, and not from the build farm.
within-cluster: '^(?:host|pod)-to-'
could-not-reach:
  classes: [timeout, no-route, connection-refused, reset, no-endpoints, name-unknown, lookup-failed, unavailable, server-error, deadline]
  words: '(?i:timed? ?out|unexpected EOF|connection lost|connections failed|server error|etcdserver: |unable to (?:return a response|handle the request)|Expected Pod to be in|Gave up after waiting|failed calling webhook|complete list of server APIs)'
# What stands around the words of an interval in the older formats, and of an operator's event about its status.
preamble: >-
  (?s)^(?:(?:(?:cause|code|condition|constructed|interesting|pathological|reason|roles|status)/\S+ )+|Status for clusteroperator/\S+ changed: .*?from \w+ to \w+ \(")(?P<rest>.+?)(?:"\))?$
