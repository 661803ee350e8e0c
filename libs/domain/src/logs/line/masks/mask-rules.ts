import type { MaskKind } from '@bls/protocol';

/** What a project masks. Plain data, so that it can be sent to another thread. */
export interface MaskRules {
  secrets: boolean;
  /** Each is any end of a dotted path, in any letter case. */
  fields: readonly string[];
  kinds: readonly MaskKind[];
  /** In RE2 syntax. */
  patterns: readonly string[];
}

export interface ProjectMaskSettings {
  maskSecrets?: boolean;
  maskFields?: string[];
  maskText?: (MaskKind | { pattern: string })[];
  /** Names, kinds and patterns that earlier entries mask, and this project does not. */
  unmask?: string[];
}

const NO_MASKS: MaskRules = { secrets: false, fields: [], kinds: [], patterns: [] };

export function maskRules(own: ProjectMaskSettings, secretsByDefault = true): MaskRules | undefined {
  return withMasks({ ...NO_MASKS, secrets: own.maskSecrets ?? secretsByDefault }, own);
}

/** Undefined when nothing is masked. */
export function withMasks(rules = NO_MASKS, { maskFields = [], maskText = [] }: ProjectMaskSettings) {
  const fields = [...rules.fields, ...maskFields];
  const kinds = [...rules.kinds, ...maskText.filter((rule) => typeof rule === 'string')];
  const patterns = [
    ...rules.patterns,
    ...maskText.flatMap((rule) => (typeof rule === 'string' ? [] : rule.pattern)),
  ];
  const { secrets } = rules;
  return secrets || fields.length + kinds.length + patterns.length > 0
    ? { secrets, fields, kinds, patterns }
    : undefined;
}

/** Masks add up, so that an entry for one project cannot switch off a rule for all by accident. */
export function addMasks(earlier: ProjectMaskSettings, later: ProjectMaskSettings): ProjectMaskSettings {
  const textOf = (rule: string | { pattern: string }) => (typeof rule === 'string' ? rule : rule.pattern);
  const isKept = (rule: string | { pattern: string }) =>
    !later.unmask?.some((name) => name.toLowerCase() === textOf(rule).toLowerCase());
  const add = <Rule extends string | { pattern: string }>(first: Rule[] = [], second: Rule[] = []) => {
    const rules = new Map([...first.filter(isKept), ...second].map((rule) => [textOf(rule), rule]));
    return rules.size > 0 ? [...rules.values()] : undefined;
  };
  return {
    maskSecrets: later.maskSecrets ?? earlier.maskSecrets,
    maskFields: add(earlier.maskFields, later.maskFields),
    maskText: add(earlier.maskText, later.maskText),
  };
}
