apiVersion: v2
name: bls-console
description: An operations console that shows a cluster's workloads, deploys and logs
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: '>=1.27.0-0'
