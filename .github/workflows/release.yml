name: Release

on:
  push:
    tags: ["v*"]
  # A run by hand builds and checks everything, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

concurrency: release

env:
  RUST_VERSION: "1.95"

jobs:
  check:
    strategy:
      matrix:
        script: [.ci/run, .ci/release]
    uses: ./.github/workflows/check.yml
    with:
      script: ${{ matrix.script }}

  # Every build needs the site's address, since the game's links lead there.
  address:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    outputs:
      url: ${{ steps.pages.outputs.base_url }}/
    steps:
      - uses: actions/checkout@v6
      - if: github.event_name == 'push'
        run: .ci/check-tag "$GITHUB_REF_NAME"
      - id: pages
        uses: actions/configure-pages@v6

  site:
    needs: [address, android]
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    env:
      MERELS_WEB_URL: ${{ needs.address.outputs.url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: cargo xtask web
      - run: cargo xtask check-web-size
      - uses: actions/download-artifact@v8
        with:
          name: package-android
          path: dist
      - name: Let the site's links open the Android app
        run: install -D -m 644 dist/assetlinks.json dist/web/.well-known/assetlinks.json
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web
          include-hidden-files: true

  android:
    needs: address
    runs-on: ubuntu-latest
    env:
      MERELS_WEB_URL: ${{ needs.address.outputs.url }}
      MERELS_WITHOUT_SHARED: "1"
    steps:
      - uses: actions/checkout@v6
      - run: rustup default "$RUST_VERSION"
      - name: Complete the runner's Android SDK
        run: '"$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "platforms;android-36" "build-tools;36.0.0"'
      - name: Build with the release key
        env:
          KEYSTORE: ${{ secrets.MERELS_KEYSTORE_BASE64 }}
          MERELS_KEYSTORE: /tmp/release.p12
          MERELS_KEYSTORE_PASSWORD: ${{ secrets.MERELS_KEYSTORE_PASSWORD }}
        run: |
          echo "${KEYSTORE:?set the secret MERELS_KEYSTORE_BASE64: see docs/builders/publishing.md}" | base64 --decode > "$MERELS_KEYSTORE"
          cargo xtask android
      - run: cargo xtask android-check
      - uses: actions/upload-artifact@v7
        with:
          name: package-android
          path: |
            dist/*.apk
            dist/assetlinks.json
          if-no-files-found: error

  # Emulators on runners often fail for reasons of their own, so publishing does not wait for this.
  emulator:
    needs: android
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: package-android
          path: dist
      - name: Make room for the emulator's disk
        run: sudo rm -rf /usr/share/dotnet /usr/local/.ghcup /opt/hostedtoolcache/CodeQL "$ANDROID_HOME/ndk"
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - name: Build the tasks before the emulator takes the processor
        run: cargo xtask --help
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 34
          arch: x86_64
          profile: pixel_5
          script: cargo xtask android-emulator dist/merels.apk
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: emulator-screenshot
          path: target/android-build/emulator.png

  desktop:
    needs: address
    strategy:
      matrix:
        include:
          # Its glibc is 2.28, so the program runs on systems from 2018 on.
          - { system: ubuntu-latest, container: quay.io/pypa/manylinux_2_28_x86_64 }
          - { system: windows-latest }
          - { system: macos-latest }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    env:
      MERELS_WEB_URL: ${{ needs.address.outputs.url }}
    steps:
      - uses: actions/checkout@v6
      - if: matrix.container
        name: Install Rust
        run: |
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --profile minimal --default-toolchain "$RUST_VERSION"
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - run: cargo xtask desktop
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.system }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

  # The release stays a draft until the site is up, so a failed upload or deployment publishes nothing.
  publish:
    if: github.event_name == 'push'
    needs: [check, address, site, android, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    env:
      GH_TOKEN: ${{ github.token }}
      SITE: ${{ needs.address.outputs.url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
          path: dist
      - run: cargo xtask checksums
      - name: Upload the packages to a draft
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null ||
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes --notes "Play in a browser at $SITE"
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
      - id: deploy
        uses: actions/deploy-pages@v5
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false
