import { gzipSync } from 'node:zlib';
import { projectPage, type SnapshotVersion } from '@bls/domain';
import type { Project, ProjectList } from '@bls/protocol';
import type { ProjectsQuery } from './projects.requests.js';

const MAX_CACHED_BYTES = 32 * 1024 * 1024;
const OPENING = Buffer.from('{"projects":[');

/** Keeps answers as bytes until the next version, and each project's bytes until it changes. */
export class ListCache {
  private readonly projectBytes = new WeakMap<Project, Buffer>();
  private cached = { version: -1, bytes: 0, answers: new Map<string, Buffer>() };

  answer(version: SnapshotVersion, scope: readonly string[], query: ProjectsQuery): Buffer {
    if (this.cached.version !== version.number || this.cached.bytes > MAX_CACHED_BYTES) {
      this.cached = { version: version.number, bytes: 0, answers: new Map() };
    }
    const key = JSON.stringify([scope, query]);
    let answer = this.cached.answers.get(key);
    if (!answer) {
      this.cached.answers.set(key, (answer = this.serialise(projectPage(version, scope, query))));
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

const GZIP_FROM_BYTES = 16 * 1024;
const packedAnswers = new WeakMap<Buffer, Buffer>();

/** Sending a long list is the main cost of a request, and gzip makes it 20 times smaller. Null for a short answer. */
export function gzipped(answer: Buffer): Buffer | null {
  if (answer.length < GZIP_FROM_BYTES) return null;
  const packed = packedAnswers.get(answer) ?? gzipSync(answer, { level: 1 });
  packedAnswers.set(answer, packed);
  return packed;
}
