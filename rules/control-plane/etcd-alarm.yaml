id: etcd-alarm
title: etcd has raised an alarm
severity: error
persistent: true
confidence: high
summary: "etcd refuses writes, because {meaning}"
match:
  check: etcd-alarm
explanation: >-
  Under NOSPACE etcd takes only reads and deletions, and under CORRUPT not even those, so nothing in
  the cluster can change. The alarm stays until someone disarms it.
next_steps:
  - text: Find a member to run etcdctl in.
    command: oc get pods -n openshift-etcd -l app=etcd
  - text: For NOSPACE, delete what filled it, compact the history, defragment each member in turn and disarm the alarm. For CORRUPT, replace the member.
    risk: A member does not answer while it is defragmented; two at once lose the quorum.
references:
  - https://github.com/etcd-io/etcd/blob/main/server/etcdserver/apply/capped.go
  - https://github.com/etcd-io/etcd/blob/main/server/etcdserver/apply/corrupt.go
examples:
  fires:
    - cause: Etcd/cluster
      files:
        etcd_info/alarm_list.json: |
          {"alarms":[{"memberID":1,"alarm":1}]}
  quiet:
    - files:
        etcd_info/alarm_list.json: |
          {"header":{}}
