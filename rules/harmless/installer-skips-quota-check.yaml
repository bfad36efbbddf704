id: installer-skips-quota-check
title: The installer skips its quota check
severity: note
confidence: medium
summary: "This message is harmless by itself: the installer cannot read the quotas and goes on without them"
match:
  signature:
    patterns:
      - '(?:Missing permissions to fetch Quotas|Quota API is not available) and therefore will skip checking them'
    harmless: true
explanation: >-
  The quota check is optional, and the install continues. The AccessDenied text in this line is about
  reading quotas only. If a quota is in fact too low, a later error says so.
next_steps:
  - text: If the install fails, read the first line of level error or fatal in .openshift_install.log.
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/quota/quota.go
examples:
  fires:
    - message: 'WARNING Missing permissions to fetch Quotas and therefore will skip checking them: failed to load limits for servicequotas: AccessDeniedException: User: arn:aws:iam::123456789012:user/dev is not authorized to perform: servicequotas:ListServiceQuotas'
  quiet:
    - message: 'error(MissingQuota): ec2/L-1216C47A is not available in us-east-1'
