id: project-request-refused
title: The cluster refuses to create this project
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The cluster refuses to create this project"
match:
  signature:
    patterns:
      - 'cannot request a project starting with'
      - 'cannot create more than \d+ project'
explanation: >-
  The user has reached a project limit, or the name starts with openshift- or kube-, which are reserved.
next_steps:
  - text: Check the name, and count the projects that the user has.
    command: oc get projects
  - text: Choose another name, or ask an administrator to create the project with oc adm new-project.
    changes: true
references:
  - https://github.com/openshift/openshift-apiserver/blob/HEAD/pkg/project/apiserver/registry/projectrequest/delegated/delegated.go
  - https://github.com/openshift/openshift-apiserver/blob/HEAD/pkg/project/apiserver/admission/requestlimit/admission.go
examples:
  fires:
    - message: 'project.project.openshift.io "openshift-demo" is forbidden: cannot request a project starting with "openshift-"'
    - message: 'Error from server (Forbidden): user dev cannot create more than 2 project(s).'
  quiet:
    - message: 'Now using project "shop"'
