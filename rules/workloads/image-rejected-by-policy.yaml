id: image-rejected-by-policy
title: The image policy rejects an image
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot pull an image: the node's image policy rejects it"
match:
  signature:
    patterns:
      - '(?&pulling)(?&image).*(?:Source image rejected|signature validation failed)'
      - 'Source image rejected: Running image docker://(?&image)\S* is rejected by policy'
      - 'Source image rejected: '
    shared: "{registry}"
explanation: >-
  The policy on the node blocks this registry, or demands a signature that the image lacks. A list
  of allowed registries blocks every registry that is not on it, and mirroring may leave
  signatures behind.
next_steps:
  - text: Read the full error and the image name.
    command: oc describe {object}
  - text: Check the allowed and blocked registries.
    command: oc get image.config.openshift.io cluster -o yaml
  - text: Read policy.json and registries.d on the node, and see whether the image's signature is where they look for it. A mirror needs the signatures too.
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/copy/single.go
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/signature/policy_eval_simple.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/images/image_manager.go
examples:
  fires:
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = Source image rejected: A signature was required, but no signature exists'
    - kind: Pod
      message: 'image pull failed for registry.example.com/shop/web:1.4 because the signature validation failed: Source image rejected: A signature was required, but no signature exists'
    - kind: Pod
      message: 'rpc error: code = Unknown desc = Source image rejected: Running image docker://registry.example.com/shop/web:1.4 is rejected by policy.'
  quiet:
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = reading manifest 1.4 in registry.example.com/shop/web: unauthorized: authentication required'
