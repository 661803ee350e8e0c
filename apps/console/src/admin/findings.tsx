import { groupFindings, type Finding, type FindingGroup } from '@bls/protocol';
import { useState } from 'react';
import { language } from '../preferences/language.js';
import { words } from './words.js';

const TONES = { ok: 'good', warning: 'warn', error: 'bad' } as const;

/** Like findings take one row, which opens to show them all. */
export function Findings({ findings }: { findings: Finding[] }) {
  return (
    <ul className="findings divided">
      {groupFindings(findings).map((group) => (
        <Group key={`${group.service} ${group.check} ${group.severity}`} {...group} />
      ))}
    </ul>
  );
}

function Group({ severity, check, findings: [first, ...others] }: FindingGroup) {
  const [open, setOpen] = useState(false);
  return (
    <li>
      <span className="dot" data-tone={TONES[severity]} />
      <div className="breakable">
        <FindingText {...first} />
        {others.length > 0 && (
          <details onToggle={(event) => setOpen(event.currentTarget.open)}>
            <summary className="toggle">{words.likeFindings(others.length)}</summary>
            {open && (
              <ul>
                {others.map((finding, index) => (
                  <li key={index}>
                    <FindingText
                      {...finding}
                      hideFix={finding.fix?.[language()] === first.fix?.[language()]}
                    />
                  </li>
                ))}
              </ul>
            )}
          </details>
        )}
      </div>
      {first.fix && <code className="muted push wide-only">{check}</code>}
    </li>
  );
}

function FindingText({ cause, fix, hideFix }: Finding & { hideFix?: boolean }) {
  return (
    <>
      <p className={fix ? undefined : 'muted'}>{cause[language()]}</p>
      {fix && !hideFix && (
        <p className="muted">
          <strong>{words.fix}</strong> {fix[language()]}
        </p>
      )}
    </>
  );
}
