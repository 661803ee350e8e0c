import { finding, type Finding } from '@bls/protocol';
import type { ClusterFault } from './ports.js';

/** What the doctor says of a call that the API server refused or did not answer, and of what is `lost` by it. */
export function clusterFinding(
  fault: ClusterFault,
  lost: 'status' | 'workloads' | 'warnings' | 'logs',
): Finding {
  const severity = lost === 'status' || lost === 'logs' ? 'error' : 'warning';
  return { ...finding(severity, 'kubernetes', fault, lost), check: `kubernetes-${fault.kind}` };
}
