id: hosted-oidc-bucket-missing
title: HyperShift has no S3 bucket for OIDC documents
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} reports that HyperShift has no S3 bucket for OIDC documents"
match:
  signature:
    patterns:
      - 'hypershift wasn''t configured with (?:a S3 bucket or credentials|AWS credentials and a bucket)'
      - 'failed to discover OIDC bucket configuration(?:.*not found)?|--oidc-storage-provider-s3-bucket-name could not be discovered'
explanation: >-
  A hosted cluster on AWS publishes its OIDC documents in an S3 bucket, which the HyperShift operator
  must know. The operator was installed without one, or the CLI talks to a cluster that is not the
  management cluster.
next_steps:
  - text: Check the current cluster for the bucket's ConfigMap.
    command: oc get configmaps -n kube-public
  - text: Install the operator again with the --oidc-storage-provider-s3 options for bucket, region and credentials. With multicluster engine, create its OIDC S3 credentials Secret.
    changes: true
references:
  - https://github.com/openshift/hypershift/blob/main/cmd/infra/aws/create_iam.go
examples:
  fires:
    - message: 'failed to discover OIDC bucket configuration: failed to get the kube-public/oidc-storage-provider-s3-config configmap: configmaps "oidc-storage-provider-s3-config" not found'
  quiet:
    - message: 'OIDC configuration is valid'
