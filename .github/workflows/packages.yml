name: Packages

# Publishing a release attaches the packages to it. A run by hand only keeps them as artifacts.
on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The game then runs with Debian 12's C library, and any later one.
    container: rust:1.95-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: tools/package linux --out dist/sockeye-linux-x86_64.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: cargo run --locked -p sockeye-tools -- package windows --out dist/sockeye-windows-x86_64.zip
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04
    # The runner's NDK, with the same aapt2 and apksigner as the tests use.
    container:
      image: rust:1.95-bookworm
      volumes:
        - /usr/local/lib/android/sdk/ndk:/ndk
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: android
            file: sockeye-android.apk
          - name: android-arm64-v8a
            file: sockeye-android-arm64-v8a.apk
            flags: --abi=arm64-v8a
          - name: android-armeabi-v7a
            file: sockeye-android-armeabi-v7a.apk
            flags: --abi=armeabi-v7a
          - name: android-tracy
            file: sockeye-android-tracy.apk
            flags: --tracy
          - name: android-bundle
            file: sockeye-android.aab
    steps:
      - uses: actions/checkout@v4
      - name: Refuse to sign with a key that would be thrown away
        env:
          HAS_KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 != '' }}
        run: |
          [ "$HAS_KEYSTORE" = true ] && exit
          echo "::error::Set the secret ANDROID_KEYSTORE_BASE64. A phone takes an update only if it has the same key."
          exit 1
      - name: Get bundletool
        if: endsWith(matrix.file, '.aab')
        run: |
          apt-get update -qq && apt-get install -y -qq --no-install-recommends default-jdk-headless
          curl --fail --location --output "$RUNNER_TEMP/bundletool.jar" \
            https://github.com/google/bundletool/releases/download/1.18.1/bundletool-all-1.18.1.jar
          echo "BUNDLETOOL_JAR=$RUNNER_TEMP/bundletool.jar" >>"$GITHUB_ENV"
      - run: rustup target add aarch64-linux-android armv7-linux-androideabi
      - name: Choose the runner's oldest NDK from r27 on
        shell: bash
        run: |
          ndks=(/ndk/2[7-9].* /ndk/[3-9][0-9].*)
          for ndk in "${ndks[@]}"; do [[ -d $ndk ]] && break; done
          echo "ANDROID_NDK_HOME=$ndk" >>"$GITHUB_ENV"
      - name: Build and sign
        shell: bash
        env:
          FILE: ${{ matrix.file }}
          FLAGS: ${{ matrix.flags }}
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          SOCKEYE_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          SOCKEYE_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          SOCKEYE_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          export SOCKEYE_KEYSTORE=$RUNNER_TEMP/release.keystore
          base64 --decode <<<"$KEYSTORE_BASE64" >"$SOCKEYE_KEYSTORE"
          unset KEYSTORE_BASE64
          tools/package android ${FLAGS:+"$FLAGS"} --out "dist/$FILE"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist
          if-no-files-found: error

  attach:
    if: github.event_name == 'release'
    needs: [linux, windows, android]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload --clobber -- "$TAG" dist/*
