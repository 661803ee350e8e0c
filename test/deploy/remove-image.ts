import { rmSync } from 'node:fs';

export default function removeImage() {
  rmSync(JSON.parse(process.env.TEST_IMAGE).folder, { recursive: true, force: true });
}
