"""Logs a few lines, then one for each line typed, until Ctrl-D."""

import logging
import sys

from bls_producer import BlsHandler

logging.basicConfig(level=logging.INFO, handlers=[BlsHandler()])
logging.info('用户 42 "登录"', extra={"userId": "42", "operation": "login", "status": "success"})
try:
    int("forty-two")
except ValueError:
    logging.exception("Could not read the order")

for typed in sys.stdin:
    logging.info(typed.rstrip("\n"))
print("Done", flush=True)
