import { MASK_KINDS, MAX_TRIED_CHARACTERS, type TriedEvent, type TriedLines } from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { post } from '../api/index.js';
import {
  Badge,
  CodeBlock,
  Disclosure,
  Field,
  Form,
  Notice,
  Panel,
  scrollToCentre,
  Table,
  type Cell,
} from '../controls/index.js';
import { LineBody } from '../logs/line-body.js';
import { LEVEL_TONES } from '../logs/log-row.js';
import { ProjectPicker, useProjectsWithLogs } from '../projects/project-picker.js';
import { Moment } from '../time/index.js';
import { configLines, triedSettings } from './tried-settings.js';
import { words } from './words.js';

const NO_SETTINGS = { logPatterns: '', logMultiline: '', logTimezone: '', maskFields: '', maskText: '' };

/** Shows how pasted lines would be read, with a project's settings or with others. */
export function ParsingTab() {
  const [form, setForm] = useState({ text: '', project: '', ...NO_SETTINGS });
  const settings = triedSettings(form);
  const body = { text: form.text, project: form.project || undefined, ...settings };
  const trial = useMutation({ mutationFn: () => post<TriedLines>('/api/logs/try', body) });
  const field = (name: keyof typeof form) => ({
    value: form[name],
    onValue: (value: string) => {
      // A result describes only the input that it was made from.
      trial.reset();
      setForm({ ...form, [name]: value });
    },
  });
  const tooLong = form.text.length > MAX_TRIED_CHARACTERS;
  const button = { label: words.readLines, busy: trial.isPending, disabled: tooLong || !form.text.trim() };
  const picker = (
    <ProjectPicker
      multiple
      placeholder={words.byRouting}
      others={useProjectsWithLogs()}
      chosen={form.project ? [form.project] : []}
      onChange={(chosen) => field('project').onValue(chosen.at(-1) ?? '')}
    />
  );
  return (
    <>
      <Panel title={words.tryLines} actions={picker}>
        <Form className="panel-body" error={trial.error} onSubmit={trial.mutate} {...button}>
          <Field label={words.pastedLines} hint={words.pastedLinesHint} rows={6} {...field('text')} />
          <Disclosure summary={words.otherSettings}>
            <div className="stack">
              <Field label="logPatterns" hint={words.patternsHint} rows={2} {...field('logPatterns')} />
              <Field label="logMultiline" hint={words.multilineHint} {...field('logMultiline')} />
              <Field label="logTimezone" hint={words.zoneHint} {...field('logTimezone')} />
              <Field label="maskFields" hint={words.maskFieldsHint} {...field('maskFields')} />
              <Field label="maskText" hint={words.maskTextHint(MASK_KINDS)} rows={2} {...field('maskText')} />
            </div>
          </Disclosure>
          {tooLong && <Notice>{words.tooLong(MAX_TRIED_CHARACTERS)}</Notice>}
        </Form>
      </Panel>
      {trial.data && <Events {...trial.data} config={configLines(settings)} />}
    </>
  );
}

function Events({ lines, config }: TriedLines & { config: string }) {
  const unmatched = lines.filter(({ pattern }) => pattern === 0).length;
  const cells = ({ level, timestamp, project, entries, pattern, ...line }: TriedEvent): Cell[] => {
    const body = (
      <LineBody line={line}>{pattern === 0 && <Badge tone="warn" label={words.noPattern} />}</LineBody>
    );
    return [
      [words.level, <Badge tone={LEVEL_TONES[level]} label={level} />],
      [words.when, timestamp ? <Moment at={timestamp} full /> : words.noTime],
      [words.project, project, 'breakable'],
      [words.lines, entries, 'number'],
      [words.messageAndFields, body, 'breakable widest'],
    ];
  };
  return (
    <Panel title={words.wouldBeRead(lines.length)}>
      <div ref={scrollToCentre} />
      {unmatched > 0 && <Notice>{words.unmatched(unmatched)}</Notice>}
      <Table label={words.wouldBeRead(lines.length)} rows={lines} cells={cells} />
      {config && (
        <div className="panel-body stack">
          <p>{words.keepSettings}</p>
          <CodeBlock>{config}</CodeBlock>
        </div>
      )}
    </Panel>
  );
}
