# Parts that several patterns share. `(?&name)` in any pattern stands for one of these, or for the
# wordings of a class in `classes.yaml`.
image: '(?P<image>(?P<registry>(?:\[redacted[\w-]+\]|[\w.-]+)(?::[\w.-]+)?)(?:/[\w./-]+(?::[\w.-]+)?)?)'
# What the kubelet and the container runtimes write just before the name of an image.
pulling: 'pull(?:ing)? image "|unpack image "|source docker://|eading manifest \S+ in |pinging (?:container|docker) registry |image pull failed for '
mirrors: '(?:to pull|off pulling|ing source docker:|code = ).*Mirrors also failed: \['
precondition: '(?:^(?:\* )?|\): |Failed: |[Pp]reconditions failed for payload loaded .*?)(?:Multiple precondition checks failed:\s+\* )?Precondition "'
no-answer: '(?&timeout)|(?&no-route)|(?&deadline)'
refused: '(?&connection-refused)|(?&reset)|(?&no-endpoints)|(?&no-route)|503 Service Unavailable'
