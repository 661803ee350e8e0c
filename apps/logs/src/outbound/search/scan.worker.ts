import { scanLines, type ScanTask, type SelectedLines } from '@bls/domain';

export default function scan(tasks: ScanTask[]): SelectedLines[] {
  return scanLines(tasks);
}
