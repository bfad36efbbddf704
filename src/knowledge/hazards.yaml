# Settings that are valid, and yet known to cause a kind of error. One counts however old it is,
# but only against a symptom with that error.
#
# of        `Kind` or `Kind/name`.
# at        Paths, of which one must be set. `[]` stands for each item.
# is        What the value must match.
# beside    A further path, which must be true.
# when      What the symptom must say.
# anywhere  It counts even where no reference leads to it from the symptom.
# certain   With this setting there, little else gives that error.
# effect    What the setting does, after the words "sets FIELD, so".

# Go reports a refused CONNECT as the proxy's bare status text.
- of: Proxy/cluster
  at: [spec.httpsProxy, spec.noProxy]
  when: &refused-by-proxy '"https://[^"]+": (?:Forbidden|Service Unavailable|Bad Gateway|Gateway Time-?out)\b'
  anywhere: true
  certain: true
  effect: calls outside noProxy go to a proxy, which refuses this one
- of: Image/cluster
  at: [spec.registrySources.allowedRegistries, spec.registrySources.blockedRegistries]
  when: 'rejected by policy|is blocked in '
  anywhere: true
  certain: true
  effect: no node may pull from some registries
- of: ImageDigestMirrorSet
  at: ["spec.imageDigestMirrors[].mirrorSourcePolicy"]
  is: NeverContactSource
  when: 'is blocked in '
  anywhere: true
  certain: true
  effect: an image that the mirrors lack is not pulled from its source
- of: APIServer/cluster
  at: [spec.tlsSecurityProfile]
  when: &tls-settings 'tls: handshake failure|protocol version not supported|no cipher suite supported|no supported cipherSuites|TLSConfig\.CipherSuites'
  anywhere: true
  effect: the platform's servers accept only some ciphers and TLS versions
- of: APIServer/cluster
  at: ["spec.servingCerts.namedCertificates[].servingCertificate.name"]
  when: 'https://api(?:-int)?\.[^ ]+ .*x509: certificate (?:has expired|is valid for)'
  anywhere: true
  certain: true
  effect: the API answers with the certificate in that Secret, which its clients reject
- of: APIServer/cluster
  at: ["spec.servingCerts.namedCertificates[].names[]"]
  is: '^api-int\.'
  when: 'https://api-int\.[^ ]+ .*x509: certificate signed by unknown authority'
  anywhere: true
  certain: true
  effect: the internal API answers with a certificate that the kubelets do not trust
- of: Authentication/cluster
  at: [spec.serviceAccountIssuer]
  when: InvalidIdentityToken
  anywhere: true
  effect: the cloud must trust tokens of that issuer

- of: IngressController
  at: [spec.routeSelector, spec.namespaceSelector]
  when: 'not admitted'
  certain: true
  effect: its routers serve only the routes that match
- of: IngressController/default
  at: [spec.defaultCertificate.name]
  when: '\.apps\.[^ ]+ .*x509: certificate (?:has expired|is valid for)'
  anywhere: true
  certain: true
  effect: its routers answer with the certificate in that Secret, which their clients reject
- of: IngressController/default
  at: [spec.clientTLS.clientCertificatePolicy]
  is: Required
  when: 'tls: (?:certificate required|bad certificate|handshake failure)'
  anywhere: true
  certain: true
  effect: its routers refuse a client without a certificate
- of: IngressController/default
  at: [spec.tlsSecurityProfile]
  when: *tls-settings
  anywhere: true
  effect: its routers accept only some ciphers and TLS versions
- of: IngressController/default
  at: [spec.endpointPublishingStrategy.loadBalancer.allowedSourceRanges]
  when: '(?:\.apps\.|[Cc]anary).*(?&no-answer)'
  anywhere: true
  effect: its load balancer drops calls from other addresses
- of: IngressController/default
  at: ["spec.endpointPublishingStrategy[].protocol"]
  is: PROXY
  when: '\.apps\..*(?:: EOF|connection reset by peer)'
  anywhere: true
  effect: its routers drop a connection that does not begin with a PROXY header
- of: Route
  at: [metadata.annotations.haproxy.router.openshift.io/ip_whitelist, metadata.annotations.haproxy.router.openshift.io/ip_allowlist]
  when: ': EOF|connection reset by peer'
  certain: true
  effect: the routers drop calls from other addresses
- of: Route
  at: [metadata.annotations.haproxy.router.openshift.io/timeout]
  when: '\b504\b'
  effect: the routers give up on a slower answer
- of: Route
  at: [spec.tls.termination]
  is: edge
  when: Client sent an HTTP request to an HTTPS server
  certain: true
  effect: the routers speak plain HTTP to its pods

- of: Service
  at: [spec.internalTrafficPolicy]
  is: Local
  when: '(?&no-answer)|(?&refused)'
  effect: it answers only on the nodes where its pods run
- of: Service
  at: [spec.loadBalancerSourceRanges]
  when: '(?&no-answer)'
  effect: its load balancer drops calls from other addresses
- of: Service
  at: [spec.externalName]
  when: 'no such host'
  effect: its name stands for that one, which must resolve
- of: Pod
  at: [spec.dnsPolicy]
  is: '^ClusterFirst$'
  beside: spec.hostNetwork
  when: &cluster-name 'lookup \S+\.svc\b.*no such host'
  certain: true
  effect: on the host network it uses the node's name servers, which know no Service
- of: Pod
  at: [spec.dnsPolicy]
  is: '^(?:Default|None)$'
  when: *cluster-name
  certain: true
  effect: it does not use the cluster's DNS
- of: Pod
  at: ["spec.containers[].env[].name"]
  is: '(?i)^(?:https|no)_proxy$'
  when: *refused-by-proxy
  effect: calls outside NO_PROXY go to a proxy, which refuses this one
- of: Pod
  at: [spec.automountServiceAccountToken]
  is: '^false$'
  when: 'serviceaccount/(?:token|ca\.crt|namespace): no such file'
  certain: true
  effect: it has no token for the API server

- of: KubeletConfig
  at: [spec.kubeletConfig.maxPods, spec.kubeletConfig.podsPerCore]
  when: 'Too many pods|OutOfpods'
  anywhere: true
  certain: true
  effect: its nodes take only so many pods
- of: KubeletConfig
  at: [spec.kubeletConfig.podPidsLimit]
  when: &no-more-processes 'failed to create new OS thread|fatal error: newosproc|fork(?:/exec \S+|: retry)?: [Rr]esource temporarily unavailable'
  anywhere: true
  certain: true
  effect: a pod may have only so many threads
- of: ContainerRuntimeConfig
  at: [spec.containerRuntimeConfig.pidsLimit]
  when: *no-more-processes
  anywhere: true
  certain: true
  effect: a container may have only so many threads
- of: KubeletConfig
  at: [spec.kubeletConfig.evictionHard, spec.kubeletConfig.evictionSoft]
  when: 'low on resource|has (?:disk pressure|insufficient memory)'
  anywhere: true
  effect: its nodes evict pods at other thresholds than usual
- of: KubeletConfig
  at: [spec.kubeletConfig.systemReserved, spec.kubeletConfig.kubeReserved]
  when: &no-room 'Insufficient (?:memory|cpu)|OutOf(?:memory|cpu)'
  anywhere: true
  effect: its nodes have less left for pods
- of: PerformanceProfile
  at: [spec.hugepages.pages, spec.cpu.reserved]
  when: *no-room
  anywhere: true
  effect: its nodes have less left for ordinary pods
- of: MachineHealthCheck
  at: [spec.nodeStartupTimeout]
  is: '^(?:[1-9]\d?s|1\d\ds|[1-3]m(?:\d+s)?)$'
  when: '.'
  effect: it deletes a machine that takes longer to become a node
- of: StorageClass
  at: [volumeBindingMode]
  is: Immediate
  when: volume node affinity conflict
  effect: a volume gets its zone before its pod has a node
