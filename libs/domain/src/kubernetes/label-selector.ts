const REQUIREMENT = /^(!?)\s*([^\s!=]+)\s*(!=|==?|notin|in)?\s*\(?([^)]*)\)?$/;

/** Whether a label selector picks these labels. The API server has already checked how it is written. */
export function selects(selector: string | undefined, labels: Record<string, string> = {}): boolean {
  return (selector?.match(/(?:[^,(]|\([^)]*\))+/g) ?? []).every((requirement) => {
    const [, not, name = '', operator, values = ''] = REQUIREMENT.exec(requirement.trim()) ?? [];
    const fits = operator
      ? values.split(',').some((value) => value.trim() === labels[name])
      : Object.hasOwn(labels, name);
    return not || operator === '!=' || operator === 'notin' ? !fits : fits;
  });
}
