import { HEARTBEAT_LIST_KEY } from '@bls/protocol';
import { HeartPulse } from 'lucide-react';
import type { ReactNode } from 'react';
import { DoctorPanel } from '../admin/doctor-panel.js';
import { CodeBlock, Panel, ScopeNote } from '../controls/index.js';
import { useMay, useScope } from '../session/identity.js';
import { words } from './words.js';

const PROJECT = '"projectName":"my-app","apiBaseUrl":"http://localhost:8080"';

export function FirstHeartbeat({ children }: { children: ReactNode }) {
  const [may, scope] = [useMay(), useScope('projects:read')];
  return (
    <div className="page first-heartbeat">
      {children}
      <header className="empty">
        <HeartPulse />
        <h1>{scope ? words.noneInScope : words.noneYet}</h1>
        <ScopeNote of="projects:read" />
        <p>{words.appears}</p>
      </header>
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
