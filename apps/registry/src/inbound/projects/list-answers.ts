import { gzipSync } from 'node:zlib';
import { projectPage, type BoardEdition } from '@bls/domain';
import type { Project, ProjectList } from '@bls/protocol';
import type { ListProjects } from './projects.requests.js';

const MAX_CACHED_BYTES = 32 * 1024 * 1024;
const OPENING = Buffer.from('{"projects":[');

/** Keeps answers as bytes until the next edition, and each project's bytes until it changes. */
export class ListAnswers {
  private readonly projectBytes = new WeakMap<Project, Buffer>();
  private cached = { edition: -1, bytes: 0, answers: new Map<string, Buffer>() };

  answer(edition: BoardEdition, scope: readonly string[], query: ListProjects): Buffer {
    if (this.cached.edition !== edition.number || this.cached.bytes > MAX_CACHED_BYTES) {
      this.cached = { edition: edition.number, bytes: 0, answers: new Map() };
    }
    const key = JSON.stringify([scope, query]);
    let answer = this.cached.answers.get(key);
    if (!answer) {
      this.cached.answers.set(key, (answer = this.serialise(projectPage(edition, scope, query))));
      this.cached.bytes += key.length + answer.length;
    }
    return answer;
  }

  private serialise({ projects, ...rest }: ProjectList): Buffer {
    const items = projects.map((project, index) => this.afterComma(project).subarray(index === 0 ? 1 : 0));
    return Buffer.concat([OPENING, ...items, Buffer.from(`],${JSON.stringify(rest).slice(1)}`)]);
  }

  private afterComma(project: Project): Buffer {
    let bytes = this.projectBytes.get(project);
    if (!bytes) this.projectBytes.set(project, (bytes = Buffer.from(`,${JSON.stringify(project)}`)));
    return bytes;
  }
}

const WORTH_PACKING = 16 * 1024;
const packedAnswers = new WeakMap<Buffer, Buffer>();

/** Sending a long list costs more than all else, and it packs to a twentieth. Null for a short answer. */
export function gzipped(answer: Buffer): Buffer | null {
  if (answer.length < WORTH_PACKING) return null;
  const packed = packedAnswers.get(answer) ?? gzipSync(answer, { level: 1 });
  packedAnswers.set(answer, packed);
  return packed;
}
