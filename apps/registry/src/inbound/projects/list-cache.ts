import { gzipSync } from 'node:zlib';
import { projectPage, type SnapshotVersion } from '@bls/domain';
import type { Project, ProjectList } from '@bls/protocol';
import { LRUCache } from 'lru-cache';
import type { ProjectsQuery } from './projects.requests.js';

const MAX_CACHED_BYTES = 32 * 1024 * 1024;
const OPENING = Buffer.from('{"projects":[');

/** Keeps answers as bytes until the next version, and each project's bytes until it changes. */
export class ListCache {
  private readonly projectBytes = new WeakMap<Project, Buffer>();
  private readonly answers = new LRUCache<string, Buffer>({
    maxSize: MAX_CACHED_BYTES,
    sizeCalculation: (answer, key) => key.length + answer.length,
  });
  private version = -1;

  answer(version: SnapshotVersion, scope: readonly string[], query: ProjectsQuery): Buffer {
    if (this.version !== version.number) this.answers.clear();
    this.version = version.number;
    const key = JSON.stringify([scope, query]);
    const answer = this.answers.get(key) ?? this.serialise(projectPage(version, scope, query));
    this.answers.set(key, answer);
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
