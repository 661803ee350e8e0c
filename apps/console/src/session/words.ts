import { defineWords } from '../preferences/language.js';

export const words = defineWords({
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
  withdrawn: [
    'You were signed out, because your token is no longer accepted.',
    '你的令牌已失效，因此已退出登录。',
  ],
  linkFailed: ['The sign-in link did not work', '登录链接无效'],
  stillSignedIn: (name: string) => [`You are still signed in as ${name}.`, `你仍以 ${name} 的身份登录。`],
});
