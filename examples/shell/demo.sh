#!/usr/bin/env bash
# Logs a few lines, then one for each line typed, until Ctrl-D.
set -euo pipefail
# shellcheck source=examples/shell/bls-producer.sh
source "$(dirname "$0")/bls-producer.sh"

bls_log info '用户 42 "登录"' userId=42 operation=login status=success
bls_log error 'Could not read the order' stack=$'not a number: forty-two\n\tat demo.sh'

while IFS= read -r typed; do bls_log info "$typed"; done
echo Done
