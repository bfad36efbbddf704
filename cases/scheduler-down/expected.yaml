about: A description shows that no scheduler has looked at a pod, which its row alone would not.
verdict: progressing
causes:
- subject: Node/control
  proof: Pending
