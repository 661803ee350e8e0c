import { strictEqual } from 'node:assert';
import { incidentQuestions, type Overview } from '@bls/protocol';
import type { Api } from '../harness/index.js';

const LAST_MINUTES = 15;

/** What people open, each with the requests that its screen sends. Each gives whether its answers were whole. */
export function screens(
  registry: Api,
  logs: Api,
): Record<string, (project: string, turn: number) => Promise<boolean>> {
  const ask = async (path: string, query: object) => {
    const from = Date.now() - LAST_MINUTES * 60_000;
    const { unfinished } = await logs.get<{ unfinished?: boolean }>(`/api/logs${path}`, { from, ...query });
    return !unfinished;
  };
  const explore = async (query: object) =>
    (await Promise.all(['', '/histogram', '/fields'].map((path) => ask(path, query)))).every(Boolean);
  return {
    "A project's lines, histogram and fields": (project) => explore({ project }),
    'The same for a word in all projects': (_, turn) => explore({ q: `0.3.${10 + (turn % 40)}:5432` }),
    'Errors by pod, in all projects': () => ask('/aggregate', { query: 'level:error', by: 'pod' }),
    'Error groups of all projects': () => ask('/errors', {}),
    'What is wrong now?': async () => {
      const overview = await registry.get<Overview>('/api/timeline');
      const questions = Object.values(incidentQuestions(overview) ?? {});
      const answers = await Promise.all(questions.map((question) => ask('/differences', question)));
      return overview.caveats !== null && answers.every(Boolean);
    },
  };
}

export async function watchTail(api: Api, project: string, length: number): Promise<void> {
  const { body } = await api.open('GET', '/api/logs/tail', { query: { project } });
  const leaveAt = performance.now() + length;
  for await (const chunk of body) {
    strictEqual((chunk as Buffer).includes('event: gap'), false);
    if (performance.now() > leaveAt) break;
  }
}
