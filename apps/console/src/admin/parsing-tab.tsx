import { MASK_KINDS, MAX_TRIED_CHARACTERS, type TriedEvent, type TriedLines } from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { post } from '../api/index.js';
import {
  Badge,
  CodeBlock,
  FailureNotice,
  Field,
  Form,
  Notice,
  Panel,
  Table,
  TextAreaField,
} from '../controls/index.js';
import { LineBody } from '../logs/line-body.js';
import { LEVEL_TONES } from '../logs/log-row.js';
import { ProjectPicker, useProjectsWithLogs } from '../projects/project-picker.js';
import { Moment } from '../time/index.js';
import { configLines, triedSettings } from './tried-settings.js';
import { words } from './words.js';
import './admin.css';

const BLANK = {
  text: '',
  project: '',
  logPatterns: '',
  logMultiline: '',
  logTimezone: '',
  maskFields: '',
  maskText: '',
};

const bringIntoView = (element: HTMLElement | null) => void element?.scrollIntoView({ block: 'center' });

/** Shows how pasted lines would be read, with a project's settings or with others. */
export function ParsingTab() {
  const [form, setForm] = useState(BLANK);
  const withLogs = useProjectsWithLogs();
  const settings = triedSettings(form);
  const body = { text: form.text, project: form.project || undefined, ...settings };
  const trial = useMutation({
    mutationFn: () => post<TriedLines>('/api/logs/try', body),
  });
  const change = (name: keyof typeof BLANK, value: string) => {
    // A result describes only the input that it was made from.
    trial.reset();
    setForm({ ...form, [name]: value });
  };
  const field = (name: keyof typeof BLANK) => ({
    value: form[name],
    onValue: (value: string) => change(name, value),
  });

  const tooLong = form.text.length > MAX_TRIED_CHARACTERS;
  const unmatched = trial.data?.lines.filter(({ pattern }) => pattern === 0).length ?? 0;
  const picker = (
    <ProjectPicker
      multiple
      placeholder={words.byRouting}
      others={withLogs}
      chosen={form.project ? [form.project] : []}
      onChange={(chosen) => change('project', chosen.at(-1) ?? '')}
    />
  );
  return (
    <>
      <Panel title={words.tryLines} actions={picker}>
        <Form className="panel-body stack" onSubmit={() => trial.mutate()}>
          <TextAreaField label={words.pastedLines} hint={words.pastedLinesHint} rows={6} {...field('text')} />
          <details>
            <summary className="toggle">{words.otherSettings}</summary>
            <div className="stack tried-settings">
              <TextAreaField label="logPatterns" hint={words.patternsHint} {...field('logPatterns')} />
              <Field label="logMultiline" hint={words.multilineHint} {...field('logMultiline')} />
              <Field label="logTimezone" hint={words.zoneHint} {...field('logTimezone')} />
              <Field label="maskFields" hint={words.maskFieldsHint} {...field('maskFields')} />
              <TextAreaField
                label="maskText"
                hint={words.maskTextHint(MASK_KINDS.join(', '))}
                {...field('maskText')}
              />
            </div>
          </details>
          {tooLong && <Notice tone="warn">{words.tooLong(MAX_TRIED_CHARACTERS)}</Notice>}
          <FailureNotice error={trial.error} />
          <div>
            <button className="button primary" disabled={trial.isPending || tooLong || !form.text.trim()}>
              {words.readLines}
            </button>
          </div>
        </Form>
      </Panel>
      {trial.data && (
        <Panel title={words.wouldBeRead(trial.data.lines.length)}>
          <div ref={bringIntoView} />
          {unmatched > 0 && <Notice tone="warn">{words.unmatched(unmatched)}</Notice>}
          <Events events={trial.data.lines} />
          {configLines(settings) && (
            <div className="panel-body stack">
              <p>{words.keepSettings}</p>
              <CodeBlock>{configLines(settings)}</CodeBlock>
            </div>
          )}
        </Panel>
      )}
    </>
  );
}

function Events({ events }: { events: TriedEvent[] }) {
  return (
    <Table
      label={words.wouldBeRead(events.length)}
      rows={events}
      columns={[
        { title: words.level, cell: ({ level }) => <Badge tone={LEVEL_TONES[level]}>{level}</Badge> },
        {
          title: words.when,
          cell: ({ timestamp }) => (timestamp ? <Moment at={timestamp} full /> : words.noTime),
        },
        { title: words.project, className: 'breakable', cell: ({ project }) => project },
        { title: words.lines, className: 'number', cell: ({ entries }) => entries },
        {
          title: words.messageAndFields,
          className: 'breakable tried-line',
          cell: (event) => (
            <>
              <LineBody line={event} />
              {event.pattern === 0 && <Badge tone="warn">{words.noPattern}</Badge>}
            </>
          ),
        },
      ]}
    />
  );
}
