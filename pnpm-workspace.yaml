packages:
  - apps/*
  - libs/*

# Lets test/ and bench/ import the workspace. The root manifest cannot name
# workspace packages, because npm reads it when installing from Git.
publicHoistPattern:
  - '@bls/*'

# Every native package here ships its binary; none needs its install script.
ignoredBuiltDependencies:
  - '@scarf/scarf'
  - '@swc/core'
  - '@parcel/watcher'
  - cpu-features
  - protobufjs
  - ssh2
  - unrs-resolver
