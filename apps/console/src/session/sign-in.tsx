import { useState } from 'react';
import { problemOf } from '../api/index.js';
import { FailureNotice, Field, Form, Notice } from '../controls/index.js';
import { Switches } from '../preferences/switches.js';
import logo from '../shell/logo.svg';
import { words } from './words.js';

export class MalformedToken extends Error {}

interface Props {
  /** Why the stored token, or the lack of one, was refused. */
  failure?: Error | null;
  /** Why the token that was offered since was. */
  refused: Error | null;
  onSubmit: (typed: string) => void;
}

export function SignIn({ failure, refused, onSubmit }: Props) {
  const [typed, setTyped] = useState('');
  const code = problemOf(refused ?? failure)?.code;
  const isUnknown = refused instanceof MalformedToken || code === 'bad-token';
  const input = { type: 'password', autoComplete: 'current-password', autoFocus: true, required: true };
  return (
    <main className="sign-in">
      <Form className="panel" label={words.signIn} onSubmit={() => onSubmit(typed)}>
        <img src={logo} alt="" width={40} height={40} />
        <h1>BLS Project Console</h1>
        {isUnknown && <Notice tone="bad">{refused ? words.unknown : words.withdrawn}</Notice>}
        {!isUnknown && code !== 'no-token' && <FailureNotice error={refused ?? failure} />}
        <Field label={words.token} hint={words.hint} value={typed} onValue={setTyped} {...input} />
      </Form>
      <Switches />
    </main>
  );
}
