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

# An install fails if any package declares that it needs a newer Node than the oldest that we support.
engineStrict: true
nodeVersion: 20.19.0

# Later releases of these need Node 22.
overrides:
  '@babel/parser@8': 8.0.0-rc.3
  '@babel/types@8': 8.0.0-rc.3
  '@babel/helper-string-parser@8': 8.0.0-rc.3
  '@babel/helper-validator-identifier@8': 8.0.0-rc.3
  ast-kit: 3.0.0-beta.1
  content-disposition@3: ^2.0.1
  file-type@22: ^21.3.4
  flat-cache@6: 6.1.23
  cacheable@2: ~2.3.0
  '@cacheable/memory@2': ~2.0.0
  '@cacheable/utils@2': ~2.4.0
  light-my-request@6: ~6.6.0
