apiVersion: v2
name: bls-console
description: An operations console for applications that push heartbeats and logs to Redis
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: '>=1.27.0-0'
