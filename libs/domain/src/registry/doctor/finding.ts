import type { Finding, LocalText } from '@bls/protocol';

export function registryFinding(
  check: string,
  severity: Finding['severity'],
  cause: LocalText,
  fix?: LocalText,
  projectName?: string,
): Finding {
  return { service: 'registry', check, severity, projectName, cause, fix };
}
