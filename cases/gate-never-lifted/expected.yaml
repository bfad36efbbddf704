about: Only the log of the controller that should lift a scheduling gate says why it does not.
verdict: failing
causes:
- subject: Pod/shop/web
  proof: the ledger is locked
