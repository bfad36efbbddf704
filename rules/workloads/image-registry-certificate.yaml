id: image-registry-certificate
title: A registry's certificate is not accepted
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot pull its image: the TLS check of {registry} fails"
match:
  signature:
    # The first pattern spans the whole error, so that a mirror's error outranks that of the
    # source registry, which a disconnected cluster can never reach.
    patterns:
      - '(?&mirrors)(?&image).*x509: (?s:.*)\]\): '
      - '(?&pulling)(?&image).*x509: '
    shared: "{registry}"
explanation: >-
  The registry's certificate is signed by an authority that the node does not trust, has expired
  or is for another name. A proxy that inspects TLS has
  the same effect, and so has a wrong clock on the node, which makes a good certificate look expired.
next_steps:
  - text: Read the full error and the image name.
    command: oc describe {object}
  - text: See which extra authorities the nodes trust for registries.
    command: oc get image.config.openshift.io cluster -o yaml
  - text: Renew the certificate, or trust its authority, by additionalTrustBundle in an install's config and by spec.additionalTrustedCA afterwards.
    changes: true
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/docker/docker_client.go
  - https://github.com/golang/go/blob/master/src/crypto/x509/verify.go
examples:
  fires:
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = pinging container registry registry.example.com: Get "https://registry.example.com/v2/": tls: failed to verify certificate: x509: certificate signed by unknown authority'
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": failed to pull and unpack image "registry.example.com/shop/web:1.4": failed to resolve reference "registry.example.com/shop/web:1.4": failed to do request: Head "https://registry.example.com/v2/shop/web/manifests/1.4": x509: certificate has expired or is not yet valid: current time 2024-05-02T10:00:00Z is after 2024-05-01T00:00:00Z'
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = (Mirrors also failed: [mirror.example.com:5000/shop/web:1.4: pinging container registry mirror.example.com:5000: Get "https://mirror.example.com:5000/v2/": x509: certificate signed by unknown authority]): registry.example.com/shop/web:1.4: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp 192.0.2.7:443: i/o timeout'
  quiet:
    - kind: Pod
      message: 'Get "https://api.example.com:6443/version": x509: certificate signed by unknown authority'
