export { BlindAlarm } from './alerts/blind-alarm.js';
export { AlertCourier, WEBHOOK_TIMEOUT } from './alerts/courier.js';
export { ALERT_PLACEHOLDERS, unknownPlaceholders } from './alerts/message.js';
export type { AlertChannel, AlertWebhooks, WebhookAnswer } from './alerts/ports.js';
export { AlertSender, type AlertFailure } from './alerts/sender.js';
export type { AlertTiming } from './alerts/standing.js';
export { ProjectBoard, type BoardEdition } from './board/project-board.js';
export { ProjectFeed } from './board/project-feed.js';
export { projectPage } from './board/project-query.js';
export { ProjectHistoryReader } from './history/history-reader.js';
export {
  parseHeartbeat,
  readHeartbeat,
  type HeartbeatReading,
  type ValidHeartbeat,
} from './intake/heartbeat.js';
export { HeartbeatIntake, MAX_HEARTBEATS_A_REQUEST } from './intake/http-intake.js';
export { rejectedReport } from './intake/rejections.js';
export type { ProjectPolicy, RegistryPolicy } from './policy.js';
export type {
  HeartbeatList,
  HeartbeatPage,
  HeartbeatSink,
  ListCursor,
  RegistryStateStore,
  StateUpdate,
  StateWrite,
  WhenFull,
} from './ports.js';
export { ProjectActions } from './presence/project-actions.js';
export { RegistryLedger } from './state/ledger.js';
export { HeartbeatWatcher } from './watcher.js';
export { Doctor } from './doctor/doctor.js';
export type { OtherDoctors, RedisInspector } from './doctor/ports.js';
export { ServiceMonitor } from './doctor/service-monitor.js';
