about: A pod has no event to show for its wait, and the kubelet names it in its journal.
verdict: failing
causes:
- subject: Pod/shop/web
  proof: Setting volume ownership
