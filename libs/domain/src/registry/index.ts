export { ProjectSnapshot, type SnapshotVersion } from './snapshot/project-snapshot.js';
export { LogOnlyProjectFinder } from './snapshot/log-only-projects.js';
export { ProjectFeed } from './snapshot/project-feed.js';
export { projectMatcher, projectPage } from './snapshot/project-query.js';
export { ProjectHistoryReader } from './history/history-reader.js';
export { parseHeartbeat, readHeartbeat } from './intake/heartbeat.js';
export { HeartbeatIntake, MAX_HEARTBEATS_A_REQUEST } from './intake/http-intake.js';
export { rejectedReport } from './intake/rejections.js';
export type { ProjectPolicy, RegistryPolicy } from './policy.js';
export type {
  HeartbeatList,
  HeartbeatLists,
  HeartbeatPage,
  HeartbeatSink,
  ListCursor,
  RegistryStateStore,
  Services,
  StateUpdate,
  StateWrite,
  WhenFull,
} from './ports.js';
export { ProjectActions } from './status/project-actions.js';
export { StateRepository } from './state/state-repository.js';
export { HeartbeatProcessor } from './heartbeat-processor.js';
export { Doctor } from './doctor/doctor.js';
export type { RedisInspector } from './doctor/ports.js';
export { imageTag } from './pods/discovered-pod.js';
export { PodWatcher } from './pods/pod-watcher.js';
export { projectLabels } from './snapshot/project-view.js';
export { MAX_NAMED_INSTANCES } from './history/deploys.js';
export { historyOf } from './history/history.js';
export { RegistryState } from './state/registry-state.js';
export { silenceOf } from './status/silences.js';
export { statusDetail, workloadsToTell, type StatusDetail } from './status/status-detail.js';
export type { StatusListener, StatusReading } from './status/status-listener.js';
