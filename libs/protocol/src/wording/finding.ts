import type { Finding, LocalText } from '../operations.js';
import { COMMANDER_FINDINGS } from './commander-findings.js';
import { LOGS_FINDINGS } from './logs-findings.js';
import { REGISTRY_FINDINGS } from './registry-findings.js';

const WORDS = { ...REGISTRY_FINDINGS, ...LOGS_FINDINGS, ...COMMANDER_FINDINGS };
type Words = typeof WORDS;
/** The name of a check. Where one check can say several things, a colon and the variant follow. */
export type FindingCode = keyof Words;

/** Words a finding, from its code and values, in each language that the API gives. */
export function finding<Code extends FindingCode>(
  severity: Finding['severity'],
  code: Code,
  ...values: Parameters<Words[Code]>
): Finding {
  const [en = '', zh = '', fixEn, fixZh = ''] = (WORDS[code] as (...values: unknown[]) => string[])(
    ...values,
  );
  const fix: LocalText | undefined = fixEn === undefined ? undefined : { en: fixEn, zh: fixZh };
  const service = code in REGISTRY_FINDINGS ? 'registry' : code in LOGS_FINDINGS ? 'logs' : 'commander';
  return { service, check: code.replace(/:.*/, ''), severity, cause: { en: en.trim(), zh }, fix };
}

/** A finding whose first value is the project that it is about. */
export const projectFinding: typeof finding = (severity, code, ...values) => ({
  ...finding(severity, code, ...values),
  projectName: values.at(0) as string | undefined,
});

export function alsoOnTargets({ cause, ...first }: Finding, others: number): Finding {
  const en = `${cause.en} The same applies to ${others} more of its targets.`;
  return { ...first, cause: { en, zh: `${cause.zh} 另有 ${others} 个目标同样如此。` } };
}
