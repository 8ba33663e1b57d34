name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: release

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
      - uses: actions/checkout@v5
      - run: .ci/check-tag "$GITHUB_REF_NAME"
      - id: pages
        uses: actions/configure-pages@v5

  site:
    needs: address
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    env:
      MERELS_WEB_URL: ${{ needs.address.outputs.url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: cargo xtask web
      - run: cargo xtask check-web-size
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web

  android:
    needs: address
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    env:
      MERELS_WEB_URL: ${{ needs.address.outputs.url }}
      MERELS_WITHOUT_SHARED: "1"
    steps:
      - uses: actions/checkout@v5
      - name: Build with the release key
        env:
          KEYSTORE: ${{ secrets.MERELS_KEYSTORE_BASE64 }}
          MERELS_KEYSTORE: /tmp/release.p12
          MERELS_KEYSTORE_PASSWORD: ${{ secrets.MERELS_KEYSTORE_PASSWORD }}
        run: |
          echo "${KEYSTORE:?set the secret MERELS_KEYSTORE_BASE64: see docs/builders/publishing.md}" | base64 --decode > "$MERELS_KEYSTORE"
          cargo xtask android
      - run: cargo xtask android-check
      - uses: actions/upload-artifact@v4
        with:
          name: package-android
          path: |
            dist/*.apk
            dist/assetlinks.json
          if-no-files-found: error

  emulator:
    needs: android
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: package-android
          path: dist
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - name: Build the tasks before the emulator takes the processor
        run: cargo xtask --help
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 34
          arch: x86_64
          script: cargo xtask android-emulator dist/merels.apk

  desktop:
    needs: address
    strategy:
      matrix:
        # The oldest Ubuntu gives the program that runs on the most systems.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    env:
      MERELS_WEB_URL: ${{ needs.address.outputs.url }}
    steps:
      - uses: actions/checkout@v5
      - run: cargo xtask desktop
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.system }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

  # Nothing is published unless everything has passed.
  publish:
    needs: [check, address, site, emulator, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: package-*
          merge-multiple: true
          path: dist
      - run: cargo xtask checksums
      - id: deploy
        uses: actions/deploy-pages@v4
      - env:
          GH_TOKEN: ${{ github.token }}
          SITE: ${{ needs.address.outputs.url }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes --notes "Play in a browser at $SITE"
