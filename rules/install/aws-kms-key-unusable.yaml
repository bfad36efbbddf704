id: aws-kms-key-unusable
title: EC2 cannot use the key that encrypts the disks
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} reports that EC2 cannot use the key that encrypts the disks"
match:
  signature:
    patterns:
      - 'Client\.InternalError: Client error on launch|Client\.InvalidKMSKey\.InvalidState'
explanation: >-
  The instance was ended at launch because its EBS volume could not be encrypted. The KMS key is
  disabled, or its policy does not allow the role that launches machines. This may be the account's
  default EBS key, even if the cluster names none.
next_steps:
  - text: See the region's default key, and read its state and policy.
    command: aws ec2 get-ebs-default-kms-key-id
  - text: Enable the key, and let the installer's and the machine API's roles use it and create grants.
    changes: true
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
examples:
  fires:
    - message: 'Error waiting for instance (i-0123) to become ready: Failed to reach target state. Reason: Client.InternalError: Client error on launch'
  quiet:
    - message: 'Launched instance i-0123'
