about: A node cannot apply its configuration, minutes after someone added a MachineConfig.
verdict: failing
causes:
- subject: MachineConfig/60-extra-user
  proof: 60-extra-user
