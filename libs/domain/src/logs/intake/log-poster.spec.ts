import { postedLines } from './log-poster.js';

it('names UTF-16 as the cause, instead of storing noise', () => {
  expect(() => postedLines(Buffer.from('\uFEFF{"message":"a"}', 'utf16le'))).toThrow('UTF-16');
});

it('refuses more than 100,000 lines in one body', () => {
  expect(postedLines(Buffer.from('a\n'.repeat(100_000)))).toHaveLength(100_000);
  expect(() => postedLines(Buffer.from('a\n'.repeat(100_001)))).toThrow('at most 100000 lines');
});
