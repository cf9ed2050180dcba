name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # The comparisons with real Slurm need Debian's packages, and namespaces of their own.
    container:
      image: debian:trixie
      options: --privileged
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update -qq && apt-get install -qq -y --no-install-recommends openjdk-25-jdk
      - run: .ci/run
