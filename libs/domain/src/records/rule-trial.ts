import type { RecordRuleTrial, TryRecordRuleRequest } from '@bls/protocol';
import { requireAccess, type Caller } from '../access/index.js';
import { LineMapper, PLAIN_LINES, type MappedLine, type PlacedLine } from '../logs/index.js';
import { invalidField } from '../refusal/index.js';
import type { RecordParts } from './parts.js';
import { wireRecord } from './record.js';
import { recordIn } from './rule.js';
import { recordTemplateFault } from './template.js';

const DEFAULT_LINES = 100;
const SHOWN_MESSAGE_LENGTH = 500;

/** Shows what a rule would make of some lines, and stores nothing. */
export class RecordRuleTrials {
  constructor(private readonly parts: RecordParts) {}

  async run(caller: Caller, request: TryRecordRuleRequest): Promise<RecordRuleTrial> {
    const { projectName, rule, lines, limit = DEFAULT_LINES } = request;
    const { policyOf, policies, lookup, time } = this.parts;
    requireAccess(caller, 'logs:read', projectName);
    const fault = rule?.template === undefined ? null : recordTemplateFault(rule.template);
    if (fault) throw invalidField('rule.template', `rule.template ${fault}.`);

    const policy = { ...policyOf(projectName), ...(rule && { rules: [rule] }) };
    // A pasted line is text already, whatever encoding the project's producers use.
    const mapper = new LineMapper({ ...policies(projectName), encoding: PLAIN_LINES.encoding });
    const pasted = lines?.filter((text) => text.trim() !== '').map((text) => mapper.map(Buffer.from(text)));
    const samples: (MappedLine & Partial<PlacedLine>)[] = pasted ?? (await lookup.recent(projectName, limit));
    const now = await time.now();
    const tried = samples.map((line) => {
      const content = recordIn(line, policy, line.arrivedAt ?? now);
      const record = content && wireRecord(projectName, content, line.position);
      return { message: line.message.slice(0, SHOWN_MESSAGE_LENGTH), record };
    });
    return { tried: tried.length, matched: tried.filter(({ record }) => record).length, lines: tried };
  }
}
