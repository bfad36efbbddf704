id: aws-bucket-refuses-acl
title: The installer sets an ACL that S3 no longer allows
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The installer sets an ACL that S3 no longer allows"
match:
  signature:
    patterns:
      - 'AccessControlListNotSupported: The bucket does not allow ACLs'
explanation: >-
  New S3 buckets have ACLs turned off. Older installers set an ACL on the bootstrap bucket, and fail
  there.
next_steps:
  - text: Check the installer's version.
    command: openshift-install version
  - text: Destroy the partial cluster, and install with the latest patch release of a supported version.
    changes: true
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
examples:
  fires:
    - message: 'Error: error creating S3 bucket ACL for example-bootstrap: AccessControlListNotSupported: The bucket does not allow ACLs'
  quiet:
    - message: 'aws_s3_bucket.ignition: Creation complete'
