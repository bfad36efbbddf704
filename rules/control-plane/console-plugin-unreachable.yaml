id: console-plugin-unreachable
title: The console cannot load a plugin
severity: warning
grace: 10m
confidence: medium
summary: "{subject} cannot load the console plugin {plugin}"
match:
  signature:
    patterns:
      - 'failed to send GET request for "(?P<plugin>[^"]+)" plugin'
    general: true
explanation: >-
  The console fetches each enabled plugin from the plugin's Service, and that fails, so its pages
  are missing. The plugin's pod is down, a NetworkPolicy blocks the openshift-console namespace, or
  its operator was removed while the plugin stayed enabled.
next_steps:
  - text: Find the plugin's Service, then check its pods.
    command: oc get consoleplugin {plugin} -o yaml
  - text: See which plugins are enabled.
    command: oc get console.operator.openshift.io cluster -o yaml
references:
  - https://github.com/openshift/console/blob/main/pkg/plugins/handlers.go
examples:
  fires:
    - message: 'failed to send GET request for "shop" plugin: Get "https://shop.shop.svc:9443/plugin-manifest.json": context deadline exceeded'
  quiet:
    - message: 'Console plugins are enabled in following order'
