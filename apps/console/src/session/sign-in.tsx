import { useState } from 'react';
import { problemOf } from '../api/index.js';
import { FailureNotice, Field, Form, Notice } from '../controls/index.js';
import { Switches } from '../preferences/switches.js';
import logo from '../shell/logo.svg';
import { MalformedToken, useSignInAttempt } from './sign-in-attempt.js';
import { tokenInPasted } from './token-text.js';
import { words } from './words.js';
import './sign-in.css';

interface Props {
  /** Why the stored token, or the lack of one, was refused. */
  failure: Error;
  linkFailure: Error | null;
  onSubmit: () => void;
}

export function SignIn({ failure, linkFailure, onSubmit }: Props) {
  const attempt = useSignInAttempt();
  const [typed, setTyped] = useState('');
  const newest = linkFailure ?? attempt.error ?? failure;
  const code = problemOf(newest)?.code;
  const submit = () => {
    onSubmit();
    attempt.mutate(tokenInPasted(typed));
  };
  return (
    <main className="sign-in">
      <Form className="panel stack" onSubmit={submit}>
        <img src={logo} alt="" width={40} height={40} />
        <h1>BLS Project Console</h1>
        {newest instanceof MalformedToken || code === 'bad-token' ? (
          <Notice tone="bad">{newest === failure ? words.withdrawn : words.unknown}</Notice>
        ) : (
          code !== 'no-token' && <FailureNotice error={newest} />
        )}
        <Field
          label={words.token}
          hint={words.hint}
          type="password"
          autoComplete="current-password"
          autoFocus
          required
          value={typed}
          onValue={setTyped}
        />
        <button className="button primary">{words.signIn}</button>
      </Form>
      <Switches />
    </main>
  );
}
