import { HEARTBEAT_LIST_KEY } from '@bls/protocol';
import { HeartPulse } from 'lucide-react';
import type { PropsWithChildren } from 'react';
import { DoctorPanel } from '../admin/doctor-panel.js';
import { useMay, useScope } from '../api/index.js';
import { CodeBlock, Empty, Panel } from '../controls/index.js';
import { words } from './words.js';

const PROJECT = '"projectName":"my-app","apiBaseUrl":"http://localhost:8080"';

export function FirstHeartbeat({ children }: PropsWithChildren) {
  const [may, scope] = [useMay(), useScope('projects:read')];
  const title = scope ? words.noneInScope : words.noneYet;
  return (
    <div className="stack first-heartbeat">
      {children}
      <Empty icon={HeartPulse} title={title} hint={words.appears} scope="projects:read" />
      <Panel title={words.firstHeartbeat}>
        <div className="panel-body stack">
          <h3>{words.throughRedis}</h3>
          <CodeBlock>{`redis-cli -u "$REDIS_URL" RPUSH ${HEARTBEAT_LIST_KEY} \\\n  '{${PROJECT},"lastActiveAt":'$(date +%s000)'}'`}</CodeBlock>
          <h3>{words.overHttp}</h3>
          <CodeBlock>{`curl ${location.origin}/api/heartbeats -H "Authorization: Bearer $BLS_TOKEN" \\\n  -d '{${PROJECT}}'`}</CodeBlock>
          <h3>{words.onKubernetes}</h3>
          <CodeBlock>bls-console serve --kube</CodeBlock>
        </div>
      </Panel>
      {may('doctor:read') && <DoctorPanel />}
    </div>
  );
}
