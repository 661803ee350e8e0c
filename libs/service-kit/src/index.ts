export { Allow, CurrentCaller, Public, ROUTE_ACCESS } from './access/route-access.js';
export { hashToken, newToken } from './access/token.js';
export { ConfigFile } from './config-file/config-file.js';
export { parseConfig, type Config, type ProjectConfig } from './config-file/config.js';
export { hostRules } from './config-file/commander-section.js';
export {
  maskProjectFields,
  MAX_LOG_PATTERNS,
  MAX_PATTERN_LENGTH,
  multilineMode,
  routingRules,
  routingSettings,
  historyAge,
} from './config-file/logs-section.js';
export { Secret } from './config-file/secret.js';
export { HealthChecks, type CheckResult } from './health/health-checks.js';
export { Metrics } from './health/metrics.js';
export { BodyLimit, decodeJson, EncodedBodyLimit, type ErrorBody } from './http/body.js';
export { BodyReservation } from './http/body-reader.js';
export { ProblemFilter } from './http/problem.filter.js';
export { ProxyAwareAgent } from './http/proxy-aware-agent.js';
export * from './http/request-fields.js';
export * from './http/route-description.js';
export { DoctorQuery } from './http/doctor.request.js';
export {
  registeredProjects,
  removedProjects,
  ServiceClient,
  type ServiceCall,
} from './http/service-client.js';
export { currentRequestId, callerSignal } from './http/request-context.js';
export { EXPORT_CONTENT_TYPES, Streams } from './http/streams.js';
export { Verbatim } from './http/request.pipe.js';
export { Jobs, type Job } from './jobs/jobs.js';
export { Leases } from './jobs/leases.js';
export { ScheduledJob } from './jobs/scheduled-job.js';
export { loadKubeconfig } from './kubernetes/kubeconfig.js';
export { KubernetesApi } from './kubernetes/kubernetes-api.js';
export { RedisStore, type RedisClient } from './redis/redis-store.js';
export { infoField, serverMemory } from './redis/server-info.js';
export { slotTag } from './redis/slot-tag.js';
export { createLogger, type Logger } from './runtime/logger.js';
export { Authenticator } from './access/authenticator.js';
export { RedisRateLimiter } from './redis/redis-rate-limiter.js';
export { Lifecycle } from './runtime/lifecycle.js';
export { type Shared, defineService, type Service } from './runtime/shared.js';
export * from './runtime/tokens.js';
export { serve, type RunningServer } from './runtime/serve.js';
export { commonSettings, type CommonSettings } from './settings/common-settings.js';
export { readSettings, SettingsError, type SettingsOf, readSettingFile } from './settings/read-settings.js';
export * from './settings/value-kinds.js';
export { FormatMigrations } from './jobs/format-migrations.js';
