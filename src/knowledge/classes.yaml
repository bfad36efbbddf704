# The classes of error that `failure` tells apart. The rule that lists a class says what it means.
#
# wordings   How programs word it: Go and C first, then Node.js, Java, Python, curl and the shell.
#            `(?&name)` in any pattern stands for them, so they have no named groups.
# depth      `wrapper` only says that something else failed. `status` is a protocol's answer, which a more
#            particular error may stand beside. `cause`, the default, is where a chain ends.
# target     What it is about: `address`, `path` or `object`.
# may_clear  Waiting often cures it.

# The network.
connection-refused:
  wordings: '[Cc]onnection refused|ECONNREFUSED|ConnectionRefusedError|connection to the server \S+ was refused|actively refused it|curl: \(7\) (?:Failed|[Cc]ouldn.t) (?:to )?connect'
  target: address
  may_clear: true
reset:
  wordings: '[Cc]onnection reset(?: by peer)?|ECONNRESET|[Bb]roken pipe|EPIPE\b|": EOF\b|: EOF"?$|: (?:unexpected )?EOF\b|socket hang up|RemoteDisconnected|Empty reply from server|http2: client connection lost|server sent GOAWAY|transport is closing|stream error: stream ID \d+; \w+'
  target: address
  may_clear: true
timeout:
  wordings: 'i/o timeout|[Cc]onnect(?:ion)? timed out|[Oo]peration timed out|TLS handshake timeout|Client\.Timeout exceeded|request canceled while waiting|timeout awaiting response headers|E(?:SOCKET)?TIMEDOUT|(?:Socket|Connect|Read)Timeout(?:Exception|Error)\b|Read timed out|curl: \(28\)'
  target: address
  may_clear: true
no-route:
  wordings: '[Nn]o route to host|[Nn]etwork is (?:unreachable|down)|[Hh]ost is (?:unreachable|down)|E(?:HOST|NET)UNREACH|NoRouteToHostException'
  target: address
no-endpoints:
  wordings: 'no endpoints available(?: for service "[^"]+")?'
  may_clear: true
name-unknown:
  wordings: 'no such host|Name or service not known|Name does not resolve|nodename nor servname provided|ENOTFOUND|UnknownHostException|[Cc]ould not resolve (?:host|proxy)|Failed to resolve ''[^'']+''|bad address ''|host not found in upstream|could not translate host name|NXDOMAIN'
  target: address
lookup-failed:
  wordings: 'lookup \S+(?: on \S+)?: (?:(?:read|write|dial) (?:udp|tcp) \S+ )?(?:i/o timeout|server misbehaving|(?:read|connect|write): [a-z ]+|no answer from DNS server)|server misbehaving|plugin/errors: .*(?:i/o timeout|connection refused|no route to host|is unreachable)|Temporary failure in name resolution|EAI_AGAIN|SERVFAIL|no servers could be reached'
  target: address
  may_clear: true
port-taken:
  wordings: '[Aa]ddress already in use|EADDRINUSE|BindException: Address in use|failed \(98: Address in use|cannot bind socket(?: \(| \[)'
  target: address
address-unavailable:
  wordings: '[Cc]annot assign requested address|EADDRNOTAVAIL|[Aa]ddress family not supported'
  target: address

# TLS.
certificate-untrusted:
  wordings: 'x509: certificate signed by unknown authority|certificate is not trusted|self[- ]signed certificate(?: in certificate chain)?|unable to get local issuer certificate|SELF_SIGNED_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE|unable to verify the first certificate|unable to find valid certification path|issuer (?:is not recognized|has been marked as not trusted)|tls: unknown certificate authority|alert unknown ca'
  target: address
certificate-expired:
  wordings: '[Cc]ertificate has expired(?: or is not yet valid(?:: current time \S+ is after \S+)?)?|CERT_HAS_EXPIRED|CertificateExpiredException|tls: expired certificate'
  target: address
certificate-not-yet-valid:
  wordings: 'certificate has expired or is not yet valid: current time \S+ is before \S+|certificate is not yet valid|CERT_NOT_YET_VALID|CertificateNotYetValidException|[Tt]oken used before issued|Signature (?:expired|not yet current): \S+ is \w+ \w+ than|RequestTimeTooSkewed|RequestExpired'
certificate-name-mismatch:
  wordings: 'x509: certificate (?:is valid for .+, not [\w.*:-]+|is not valid for any names|relies on legacy Common Name field)|x509: cannot validate certificate for \S+ because it doesn.t contain any IP SANs|ERR_TLS_CERT_ALTNAME_INVALID|No subject alternative (?:DNS )?names? (?:matching|present)|Hostname mismatch|no alternative certificate subject name matches'
  target: address
plain-http:
  wordings: 'server gave HTTP response to HTTPS client|first record does not look like a TLS handshake|tls: oversized record received|wrong version number|WRONG_VERSION_NUMBER|Unrecognized SSL message, plaintext|[Cc]lient sent an HTTP request to an HTTPS server|plain HTTP request was sent to HTTPS port'
  target: address
tls-refused:
  wordings: 'tls: (?:handshake failure|bad certificate|certificate required|unknown certificate|protocol version not supported|no cipher suite supported|client offered only unsupported versions|client didn.t provide a certificate|unrecognized name|internal error)|alert (?:handshake failure|bad certificate|protocol version)|Received fatal alert: \w+'
  target: address
bad-pem:
  wordings: 'tls: (?:failed to (?:find any PEM data|parse private key)|private key (?:type )?does not match public key)|data does not contain any valid RSA or ECDSA certificates|x509: malformed certificate|failed to (?:decode|parse) (?:certificate )?PEM|unable to parse bytes as PEM block|PEM routines:\w*:no start line'

# The operating system.
disk-full:
  wordings: '[Nn]o space left on device|ENOSPC|[Dd]isk quota exceeded'
  target: path
inotify-exhausted:
  wordings: '(?:inotify|fsnotify|[Ww]atcher|add watch).{0,400}(?:[Nn]o space left on device|[Tt]oo many open files)|ENOSPC: System limit for number of file watchers|inotify (?:watch|instance) limit reached|Failed to (?:allocate directory watch|add \S+ to directory watch): [A-Z][a-z ]+'
too-many-files:
  wordings: '[Tt]oo many open files|\bE[MN]FILE\b'
out-of-memory:
  wordings: '[Cc]annot allocate memory|\bENOMEM\b|\b[Oo]ut of memory|OutOfMemoryError|\bMemoryError\b|std::bad_alloc'
too-many-processes:
  wordings: '(?:fork|pthread_create|clone)[^\n]{0,80}[Rr]esource temporarily unavailable|failed to create new OS thread|OutOfMemoryError: unable to create (?:new )?native thread|can.t start new thread|fork rejected by pids controller'
permission-denied:
  wordings: '[:\]] (?:[Pp]ermission denied|[Oo]peration not permitted)|\(Permission denied\)|\bE(?:ACCES|PERM)\b|java\.nio\.file\.AccessDeniedException'
  target: path
read-only:
  wordings: '[Rr]ead-only file system|\bEROFS\b'
  target: path
file-missing:
  wordings: '[Nn]o such file or directory|\bENOENT\b|NoSuchFileException|system cannot find the (?:file|path) specified|: (?:[Nn]ot a|[Ii]s a) directory'
  target: path
storage-failing:
  wordings: '[Ii]nput/output error|\bEIO\b|[Ss]tale (?:NFS )?file handle|[Ss]tructure needs cleaning|[Tt]ransport endpoint is not connected'
  target: path
busy:
  wordings: '[Dd]evice or resource busy|\bEBUSY\b|[Tt]ext file busy|target is busy'
  target: path
  may_clear: true

# Starting a program.
command-not-found:
  wordings: 'executable file (?:\S+ )?not found(?: in [$%]PATH)?(?:: No such file or directory)?|exec: "[^"]+": stat \S+: no such file or directory|: command not found|sh: (?:\d+: )?\S+: not found'
wrong-architecture:
  wordings: '[Ee]xec format error|cannot execute binary file'
cpu-unsupported:
  wordings: 'CPU does not support x86-64-v\d|CPU ISA level is lower than required|Illegal instruction|SIGILL: illegal instruction'
library-missing:
  wordings: 'error while loading shared libraries: \S+(?: cannot open shared object file: No such file or directory)?|version .GLIBC(?:XX)?_[\d.]+. not found|symbol lookup error|No module named \S+|Cannot find module \S+|(?:ClassNotFoundException|NoClassDefFoundError): \S+'
bad-flag:
  wordings: 'flag provided but not defined: \S+|unknown (?:shorthand )?flag: \S+|unknown command "[^"]+"|unrecognized (?:option|arguments?):? \S+|required flag\(s\) .+ not set'
script-error:
  wordings: '\S+: unbound variable|syntax error(?: near unexpected token \S+|: [^\n]+)|Syntax error: [^\n]+|unexpected EOF while looking for matching|bad substitution'
crashed:
  wordings: 'runtime error: [^\n"]+|fatal error: (?:concurrent map [a-z ]+|all goroutines are asleep|stack overflow)|[Ss]egmentation (?:fault|violation)|NullPointerException|core dumped'
exception:
  wordings: '(?m)^\s*(?:Caused by: |Exception in thread "[^"]+" )?(?:[a-z_]\w*\.)*[A-Z]\w+(?:Error|Exception): [^\n]+|\bpanic: [^\n]+'
  depth: status

# Reading data.
syntax:
  wordings: 'yaml: (?:line \d+: )?(?:did not find|could not find|found |mapping (?:values|keys)|block sequence|control characters|unknown anchor)[^\n"]*|invalid character ''.{1,4}'' (?:looking for|after|in) [a-z: -]+|unexpected end of JSON input|JSONDecodeError|Unexpected token \S+ in JSON|illegal base64 data|toml: (?:line \d+|expected)[^\n"]*|jq: (?:parse )?error[^\n]*|XML syntax error'
wrong-field:
  wordings: 'cannot unmarshal \S+(?: \S+)? into [^\n"]+|unknown field "[^"]+"|field \S+ not found in type \S+|strict decoding error|missing required field "[^"]+"'

# What a server answers, over HTTP or gRPC, or as a Kubernetes status.
unauthorized:
  wordings: '\bUnauthorized\b|You must be logged in to the server|server has asked for the client to provide credentials|invalid bearer token|(?:[Ss]tatus(?: ?[Cc]ode)?|HTTP|returned error)[:=]? ?401\b|code = Unauthenticated'
  depth: status
  target: address
forbidden:
  wordings: '\b[Ff]orbidden\b|(?:[Ss]tatus(?: ?[Cc]ode)?|HTTP|returned error)[:=]? ?403\b|code = PermissionDenied'
  depth: status
not-found:
  wordings: '\b[A-Za-z][\w.-]* "[^"\s]+" not found|404 (?:Not Found|page not found)|(?:[Ss]tatus(?: ?[Cc]ode)?|HTTP|returned error)[:=]? ?404\b|code = NotFound'
  depth: status
  target: object
already-exists:
  wordings: '(?:\b[a-z][\w.-]* "[^"\s]+" )?already exists|\w*AlreadyExists\b|[Ff]ile exists'
  depth: status
  target: object
kind-unknown:
  wordings: 'no matches for kind "[^"]+"(?: in versions? \S+)?|server doesn.t have a resource type "[^"]+"|server could not find the requested resource|no kind "[^"]+" is registered'
  may_clear: true
invalid:
  wordings: '(?:[\w.\[\]-]+: )?(?:Invalid|Required|Unsupported|Duplicate) value\b[^\n]{0,200}|400 Bad Request|code = InvalidArgument'
  depth: status
too-large:
  wordings: '(?:413 )?[Rr]equest [Ee]ntity [Tt]oo [Ll]arge|413 (?:Payload|Content) Too Large|request is too large|message larger than max|Too long: (?:must have at most|may not be more than) \d+ \w+'
throttled:
  wordings: '[Tt]oo [Mm]any [Rr]equests|toomanyrequests|RequestLimitExceeded|Throttling(?:Exception)?: |Rate exceeded|[Rr]ateLimitExceeded|TooManyRequests|SubscriptionRequestsThrottled|(?:[Ss]tatus(?: ?[Cc]ode)?|HTTP)[:=]? ?429\b'
  may_clear: true
unavailable:
  wordings: '\b50[234] (?:Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out)|: (?:Bad Gateway|Service Unavailable|Gateway Timeout)|unable to handle the request|(?:[Ss]tatus(?: ?[Cc]ode)?|HTTP|returned error|returns?|code)[:=]? ?["'']?50[234]\b|no healthy upstream|code = Unavailable'
  depth: status
  target: address
  may_clear: true
server-error:
  wordings: '(?:500 )?Internal Server Error|an error on the server \(|(?:[Ss]tatus(?: ?[Cc]ode)?|HTTP|returned error)[:=]? ?500\b'
  depth: status
  target: address
  may_clear: true
image-unknown:
  wordings: 'manifest unknown|MANIFEST_UNKNOWN|name unknown|repository name not known|was deleted or has expired'
registry-denied:
  wordings: 'unauthorized: [A-Za-z][^\n"]{0,90}|authentication required|invalid username/password|requested access to the resource is denied|pull access denied|no basic auth credentials'
ldap-credentials:
  wordings: 'LDAP Result Code 49\b[^\n]*|LDAP: error code 49\b|ldap_bind: Invalid credentials'
ldap-refused:
  wordings: 'LDAP Result Code \d+ "[^"]+"|LDAP: error code \d+'
  depth: status
ssh-denied:
  wordings: ':? ?Permission denied \(publickey[\w,-]*\)|ssh: unable to authenticate|Host key verification failed'

# The clouds.
cloud-quota:
  wordings: '\b(?:Vcpu|Volume|Address|Vpc|VpcEndpoint|NatGateway|InternetGateway|Instance|Route|RouteTable|Subnet|Snapshot|NetworkInterface|SecurityGroup|RulesPerSecurityGroup|PrivateIpAddress)LimitExceeded|more vCPU capacity than your current vCPU limit|TooMany(?:LoadBalancers|Buckets|HostedZones|TargetGroups)|Cannot exceed quota for \w+|exceeding approved .* quota|exceeding quota limits of |\b\w+CountLimitReached|\b(?:Resource|Service)?QuotaExceeded|Quota ''\w+'' exceeded|Quota exceeded\. Metric: |Quota exceeded for \w+|\bOverQuota\b|VolumeSizeExceedsAvailableQuota|error\(MissingQuota\)[^\n]{0,200}'
cloud-capacity:
  wordings: 'Insufficient(?:Instance|Volume|Host)Capacity|We currently do not have sufficient \S+ capacity|ZONE_RESOURCE_POOL_EXHAUSTED|does not have enough resources available to fulfill|SkuNotAvailable|(?:Zonal|Code="|CODE: )AllocationFailed|Overconstrained(?:Zonal)?AllocationRequest|No valid host was found'
  may_clear: true
cloud-credentials:
  wordings: 'InvalidClientTokenId|AuthFailure\b|SignatureDoesNotMatch|InvalidAccessKeyId|UnrecognizedClientException|ExpiredToken|NoCredentialProviders|AWS was not able to validate the provided access credentials|AADSTS\d+(?:: [^.\n]+)?|Invalid JWT Signature|could not find default credentials|Cannot complete login due to an incorrect user name or password|failed to create a \w+ client: Authentication failed|The request you have made requires authentication'
cloud-permission:
  wordings: 'UnauthorizedOperation: |You are not authorized to perform this operation|is not authorized to perform: [^\n\\]{0,200}|AccessDenied(?:Exception)?: |does not have authorization to perform action(?: \S+)?|\bAuthorizationFailed\b|RequestDisallowedByPolicy|googleapi: Error 403: (?:Required ''[^'']+'' permission|Permission |The caller does not have permission|\S+ does not have )|ServerFaultCode: Permission to perform this operation was denied|cred(?:ential)?s (?:are )?insufficient (?:to satisfy|for performing)|PolicyNotAuthorized'
cloud-not-found:
  wordings: '\bInvalid\w+\.NotFound\b[^\n,]*|\bNoSuch(?:Bucket|HostedZone|Entity|Key)\b|\b(?:Parent)?Resource(?:Group)?NotFound\w*|googleapi: Error 404[^\n]{0,200}'
cloud-conflict:
  wordings: '\bDependencyViolation\b[^\n]{0,120}|\bInvalid\w+\.(?:Duplicate|InUse|Conflict)\b|(?:Bucket|Entity|HostedZone)Already\w+|ConflictingDomainExists|DuplicateLoadBalancerName|\bInUse\w+CannotBeDeleted|resourceInUseByAnotherResource|googleapi: Error 409[^\n]{0,200}'
cloud-rejected:
  wordings: 'api error \w[\w.]*: [^\n]{0,160}|\bInvalid(?:Parameter\w*|\w+\.\w+): [^\n]{0,160}|\bCode="\w+" Message="[^"\n]{0,200}|ERROR CODE: \w+|googleapi: Error 4\d\d[^\n]{0,200}|ServerFaultCode: [^\n"]{0,160}|Expected HTTP response code [^\n]{0,300} but got \d+'
  depth: status

# These say only that something else failed.
deadline:
  wordings: 'context deadline exceeded|DeadlineExceeded|timed out waiting for (?:the condition|cache to be synced)'
  depth: wrapper
  target: address
  may_clear: true
canceled:
  wordings: 'context canceled|operation was canceled'
  depth: wrapper
  may_clear: true
exit-status:
  wordings: 'exit (?:status|code):? [1-9]\d*|exited with (?:code|status) [1-9]\d*|non-zero (?:exit|return) code|\] Error \d+$'
  depth: wrapper
