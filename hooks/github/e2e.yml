# Copy the last two steps into a job whose runner has oc, a kubeconfig and mgtriage.
name: e2e
on: workflow_dispatch
permissions: {}

jobs:
  e2e:
    runs-on: ubuntu-latest
    steps:
      - name: Run the tests
        run: make e2e

      - name: Triage the cluster
        if: failure()
        continue-on-error: true
        run: |
          oc adm must-gather --dest-dir="$RUNNER_TEMP/must-gather" || true
          mgtriage "$RUNNER_TEMP/must-gather" --artifacts triage --format markdown >>"$GITHUB_STEP_SUMMARY" ||
            echo "mgtriage found nothing to read; see this step's log." >>"$GITHUB_STEP_SUMMARY"

      - name: Keep the report
        if: failure()
        continue-on-error: true
        uses: actions/upload-artifact@v4
        with:
          name: triage
          path: triage
