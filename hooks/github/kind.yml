# A job that tests on a kind cluster. Set the repository variable MGTRIAGE_GIT to the URL of mgtriage's
# repository, and have the tests write their JUnit files into `results`.
name: kind
on: workflow_dispatch
permissions:
  contents: read

jobs:
  e2e:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: helm/kind-action@v1

      - name: Run the tests
        shell: bash
        run: |
          mkdir -p results
          make e2e 2>&1 | tee results/build-log.txt

      - name: Install mgtriage
        if: failure()
        continue-on-error: true
        env:
          MGTRIAGE_GIT: ${{ vars.MGTRIAGE_GIT }}
        run: cargo install --locked --git "$MGTRIAGE_GIT"

      - name: Triage the tests and the cluster
        if: failure()
        continue-on-error: true
        run: |
          mkdir -p results triage
          echo '{"result": "FAILURE"}' >results/finished.json
          kubectl cluster-info dump --all-namespaces --output-directory results/cluster || true
          mgtriage results --artifacts triage --format markdown >>"$GITHUB_STEP_SUMMARY" ||
            echo "mgtriage could not run; see this step's log." | tee triage/triage-not-run.txt >>"$GITHUB_STEP_SUMMARY"

      - name: Keep the report
        if: failure()
        continue-on-error: true
        uses: actions/upload-artifact@v4
        with:
          name: triage
          path: triage
