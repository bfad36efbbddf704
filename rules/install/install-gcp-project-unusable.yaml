id: install-gcp-project-unusable
title: The installer cannot read the Google Cloud project
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The installer cannot read the Google Cloud project"
match:
  signature:
    patterns:
      - 'could not retrieve base domains: googleapi|failed to get projects: '
      - 'platform\.gcp\.project: (?:Internal error|Invalid value)'
      - 'failed to load Quota for services'
explanation: >-
  The installer lists projects, DNS zones and quotas with the service account in
  ~/.gcp/osServiceAccount.json or GOOGLE_APPLICATION_CREDENTIALS. The account has no roles on the
  project, belongs to another project, or the project's name was given in place of its ID. A disabled
  API has the same effect.
next_steps:
  - text: With that account, run gcloud projects describe and gcloud dns managed-zones list.
  - text: Grant the documented roles, enable the APIs, and use the project's ID.
    changes: true
# Seen in https://github.com/cilium/cilium/issues/13627
# Seen in https://github.com/openshift/installer/pull/5649
examples:
  fires:
    - message: 'FATAL failed to generate asset "Base Domain": could not retrieve base domains: googleapi: Error 400: Invalid resource field value in the request., invalidParameter'
  quiet:
    - message: 'INFO Credentials loaded from file'
