import { MAX_PROJECT_NAME_LENGTH } from '../keys.js';
import type { LeftOutCause } from '../log-ingest.js';
import { quoted } from './words.js';

type Words = [why: string, whyZh: string, fix: string, fixZh: string];

const CAUSES: Record<LeftOutCause, Words> = {
  forbidden: [
    'the token does not hold logs:write for it',
    '令牌没有该项目的 logs:write 权限',
    "Add the project to the token's projects.",
    '请把该项目加入令牌的 projects。',
  ],
  'list-storage': [
    'it is in list mode, and its list holds LOG_MAX_BACKLOG lines',
    '该项目处于 list 模式，且列表已有 LOG_MAX_BACKLOG 行',
    "Set LOG_MAX_LINES, or set the project's logStorage to indexed.",
    '请设置 LOG_MAX_LINES，或把该项目的 logStorage 设为 indexed。',
  ],
  'too-many-projects': [
    'no more projects can have logs',
    '有日志的项目数量已达上限',
    'Raise LOG_MAX_PROJECTS.',
    '请调高 LOG_MAX_PROJECTS。',
  ],
  'invalid-name': [
    `a project's name must be text of 1 to ${MAX_PROJECT_NAME_LENGTH} characters`,
    `项目名必须是 1 到 ${MAX_PROJECT_NAME_LENGTH} 个字符的文本`,
    'Correct the label, or set LOG_PROJECT_FIELDS.',
    '请修正标签，或设置 LOG_PROJECT_FIELDS。',
  ],
  'not-a-list': [
    'its log key in Redis is not a list',
    '该项目在 Redis 中的日志键不是列表',
    'Rename or delete that key.',
    '请重命名或删除该键。',
  ],
};

/** Why posted lines were not stored, and the fix. */
export function leftOutWords(project: string, lines: number, cause: LeftOutCause): Words {
  const [why, whyZh, ...fix] = CAUSES[cause];
  return [
    `${lines} ${lines === 1 ? 'line' : 'lines'} of ${quoted(project)} ${lines === 1 ? 'was' : 'were'} not stored: ${why}.`,
    `${quoted(project)} 有 ${lines} 行日志未被存储：${whyZh}。`,
    ...fix,
  ];
}
