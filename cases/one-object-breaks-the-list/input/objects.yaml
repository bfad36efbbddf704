items:
- kind: Pod
  metadata: {name: backups, namespace: shop}
  spec: {nodeName: a}
  status:
    phase: Running
    containerStatuses:
    - name: manager
      restartCount: 9
      state: {waiting: {reason: CrashLoopBackOff}}
      lastState: {terminated: {exitCode: 1, message: 'failed to list *v1.Backup: time: unknown unit "d" in duration "90d"'}}
- {apiVersion: example.com/v1, kind: Backup, metadata: {name: nightly, namespace: mail}, spec: {keep: 24h}}
- {apiVersion: example.com/v1, kind: Backup, metadata: {name: archive, namespace: mail}, spec: {keep: 90d}}
kind: List
