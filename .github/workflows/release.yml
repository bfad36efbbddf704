name: release
on:
  push:
    tags: ["v*"]
permissions: {}

jobs:
  build:
    strategy:
      matrix:
        include:
          - {target: x86_64-unknown-linux-musl, runner: ubuntu-24.04}
          - {target: aarch64-unknown-linux-musl, runner: ubuntu-24.04-arm}
          - {target: aarch64-apple-darwin, runner: macos-latest}
          - {target: x86_64-pc-windows-msvc, runner: windows-latest, rustflags: -C target-feature=+crt-static}
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y musl-tools
          echo "CC_${TARGET//-/_}=musl-gcc" >>"$GITHUB_ENV"
      - name: Build, try and pack
        run: |
          rustup target add "$TARGET"
          cargo install --locked --path . --target "$TARGET" --root mgtriage
          mgtriage/bin/mgtriage fixtures/stuck-update --no-html | grep image-not-found
          mgtriage/bin/mgtriage man >mgtriage/mgtriage.1
          for shell in bash zsh fish powershell; do
            mgtriage/bin/mgtriage completions "$shell" >"mgtriage/completions.$shell"
          done
          cp LICENSE README.md mgtriage
          tar -czf "mgtriage-$TARGET.tar.gz" --exclude='.crates*' mgtriage
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: mgtriage-*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum mgtriage-*.tar.gz >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes mgtriage-*.tar.gz SHA256SUMS
