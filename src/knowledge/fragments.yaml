# Parts that several patterns share. `(?&name)` in any pattern stands for one of these.
image: '(?P<image>(?P<registry>(?:\[redacted[\w-]+\]|[\w.-]+)(?::[\w.-]+)?)(?:/[\w./-]+(?::[\w.-]+)?)?)'
# What the kubelet and the container runtimes write just before the name of an image.
pulling: 'pull(?:ing)? image "|unpack image "|source docker://|eading manifest \S+ in |pinging (?:container|docker) registry |image pull failed for '
mirrors: '(?:to pull|off pulling|ing source docker:|code = ).*Mirrors also failed: \['
precondition: '(?:^(?:\* )?|\): |Failed: |[Pp]reconditions failed for payload loaded .*?)(?:Multiple precondition checks failed:\s+\* )?Precondition "'
no-answer: 'i/o timeout|no route to host|[Cc]onnection timed out|context deadline exceeded|Client\.Timeout exceeded|TLS handshake timeout|request canceled while waiting|connect timed out|DeadlineExceeded'
refused: '[Cc]onnection refused|connection reset by peer|no endpoints available|: EOF|503 Service Unavailable|network is unreachable'
