import { useState, type SubmitEvent } from 'react';
import { problemOf } from '../api/failure.js';
import { FailureNotice } from '../controls/failure-notice.js';
import { Field } from '../controls/field.js';
import { Notice } from '../controls/notice.js';
import { defineWords } from '../preferences/language.js';
import { Switches } from '../preferences/switches.js';
import logo from '../shell/logo.svg';
import { token } from './token.js';
import './sign-in.css';

const useWords = defineWords({
  token: ['Access token', '访问令牌'],
  hint: [
    'Paste a token, or open the sign-in link that was printed at start-up. An admin makes tokens with bls-console token.',
    '粘贴令牌，或打开启动时输出的登录链接。管理员可以用 bls-console token 生成令牌。',
  ],
  signIn: ['Sign in', '登录'],
  unknown: [
    'This token is not known. Check that it was copied whole.',
    '无法识别此令牌，请检查是否复制完整。',
  ],
});

export function SignIn({ failure }: { failure: Error }) {
  const words = useWords();
  const [typed, setTyped] = useState('');
  const [malformed, setMalformed] = useState(false);
  const code = problemOf(failure)?.code;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const pasted = typed.trim().replace(/^bearer\s+|^.*#token=/i, '');
    // No header can carry other characters.
    const sendable = /^[ -~]+$/.test(pasted);
    setMalformed(!sendable);
    if (sendable) token.set(pasted);
  };
  return (
    <main className="sign-in">
      <form className="panel stack" onSubmit={submit}>
        <img src={logo} alt="" width={40} height={40} />
        <h1>BLS Project Console</h1>
        {malformed || code === 'bad-token' ? (
          <Notice tone="bad">{words.unknown}</Notice>
        ) : (
          code !== 'no-token' && <FailureNotice error={failure} />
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
      </form>
      <Switches />
    </main>
  );
}
