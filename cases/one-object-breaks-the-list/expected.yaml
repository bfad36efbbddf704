about: A controller can list no object of a kind, since one holds a value that it cannot decode.
verdict: failing
causes:
- subject: Backup/mail/archive
  proof: 90d
