id: login-refused
title: A login is refused
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot log in: no identity provider accepts the name and password"
match:
  signature:
    patterns:
      - 'Invalid login or password\. Please try again'
    general: true
explanation: >-
  The user name or password is wrong, or the identity provider does not know the user. After a
  change to the htpasswd Secret or the OAuth resource, the OAuth pods need some minutes to restart.
  The Secret must be in openshift-config and have the key htpasswd. With LDAP, the URL's attribute
  or filter may not match the user, and kubeadmin stops working once its Secret is removed.
next_steps:
  - text: With an administrator's kubeconfig, check that the OAuth pods have rolled out.
    command: oc get clusteroperator authentication
  - text: Check the identity providers.
    command: oc get oauth cluster -o yaml
  - text: Read the OAuth server's log after a new attempt.
    command: oc logs -n openshift-authentication -l app=oauth-openshift --tail=50
references:
  - https://github.com/openshift/oauth-server/blob/master/pkg/server/locales/locales.go
examples:
  fires:
    - message: 'Invalid login or password. Please try again.'
  quiet:
    - message: 'Login successful.'
