# Maps mgtriage over the inputs listed, one a line, in inputs.txt on a shared volume.
# Set `completions` to their number. When the Job is complete, reduce from any pod with the volume:
#
#   mgtriage batch /fleet/results/*/triage.json --artifacts /fleet/results
apiVersion: batch/v1
kind: Job
metadata:
  name: mgtriage
spec:
  completionMode: Indexed
  completions: 300
  parallelism: 20
  backoffLimitPerIndex: 1
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: map
          image: registry.example.com/mgtriage:latest
          workingDir: /fleet
          command:
            - sh
            - -c
            - |
              input=$(awk -v wanted="$JOB_COMPLETION_INDEX" 'NR == wanted + 1' inputs.txt)
              mgtriage -j 2 --artifacts "results/$JOB_COMPLETION_INDEX" -- "$input"
          resources:
            requests: {cpu: "2", memory: 500Mi}
          volumeMounts:
            - {name: fleet, mountPath: /fleet}
      volumes:
        - name: fleet
          persistentVolumeClaim: {claimName: fleet}
