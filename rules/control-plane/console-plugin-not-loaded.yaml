id: console-plugin-not-loaded
title: The web console cannot load a dynamic plugin
severity: error
grace: 10m
confidence: medium
summary: "The web console cannot load a dynamic plugin"
match:
  signature:
    patterns:
      - 'Failed to get a valid plugin manifest from'
      - 'Failed to load scripts of plugin'
    general: true
explanation: >-
  The browser did not get a usable manifest or script from the plugin. The plugin's pod or Service is
  down or blocked by a NetworkPolicy, the plugin was built for another console version, or the browser
  holds a stale session or cache.
next_steps:
  - text: Try a private browser window. Then check the Service that the ConsolePlugin names.
    command: oc get consoleplugins -o yaml
  - text: Repair the plugin's pod, or update it to a version made for this OpenShift release.
    changes: true
# Seen in https://github.com/openshift/console/issues/13569
# Seen in https://github.com/openshift/console-plugin-template/issues/114
examples:
  fires:
    - message: 'Failed to get a valid plugin manifest from /api/plugins/demo/'
    - message: 'Failed to load scripts of plugin demo'
  quiet:
    - message: 'Loaded plugin demo'
