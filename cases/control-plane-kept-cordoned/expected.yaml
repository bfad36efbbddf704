about: A pod wants more CPU than the worker has. The cordon of the control plane is not why it waits.
verdict: failing
causes:
- subject: Pod/shop/web
  proof: Insufficient cpu
