import { SECOND, type AlertTiming, type LogAlertPolicy, type RegistryPolicy } from '@bls/domain';
import {
  duration,
  httpUrl,
  integer,
  onOff,
  routingSettings,
  type ConfigFile,
  type ProjectConfig,
  type SettingsOf,
} from '@bls/service-kit';

export const registrySettings = {
  ...routingSettings,
  OFFLINE_AFTER: duration.prefault('30s'),
  FORGET_AFTER: duration.prefault('30d'),
  INSTANCE_FADE_AFTER: duration.prefault('10m'),
  HEARTBEAT_COMPACTION: onOff.prefault('on'),
  HEARTBEAT_RATE_LIMIT: integer(1).prefault('300000'),
  HEARTBEAT_FLOOD_RATE: integer(1).prefault('600'),
  MAX_PROJECTS: integer(1, 100_000).prefault('10000'),
  MAX_INSTANCES: integer(1, 500_000).prefault('50000'),
  MAX_INSTANCES_PER_PROJECT: integer(1, 2000).prefault('1000'),
  CONSOLE_URL: httpUrl.optional(),
  ALERT_DELAY: duration.optional(),
  ALERT_FLAP_WINDOW: duration.prefault('10m'),
  LOG_ALERT_EVERY: duration.prefault('15s'),
};

export type RegistrySettings = SettingsOf<typeof registrySettings>;

/** The environment gives the defaults, and the config file each project's own. */
export function registryPolicy(settings: RegistrySettings, config: ConfigFile): RegistryPolicy {
  return {
    of(projectName) {
      const { offlineAfter, minInstances, labels, namespaces } = config.project(projectName);
      return { offlineAfter: offlineAfter ?? settings.OFFLINE_AFTER, minInstances, labels, namespaces };
    },
    version: () => config.current,
    forgetAfter: settings.FORGET_AFTER,
    fadeAfter: settings.INSTANCE_FADE_AFTER,
    maxProjects: settings.MAX_PROJECTS,
    maxInstances: settings.MAX_INSTANCES,
    maxInstancesPerProject: settings.MAX_INSTANCES_PER_PROJECT,
    floodRate: settings.HEARTBEAT_FLOOD_RATE,
  };
}

export function alertTiming(settings: RegistrySettings): AlertTiming {
  const { ALERT_DELAY, ALERT_FLAP_WINDOW, OFFLINE_AFTER } = settings;
  // Projects that die together fall silent over one beat interval, which is about a third of the threshold.
  return { delay: ALERT_DELAY ?? Math.min(OFFLINE_AFTER / 3, 30 * SECOND), flapWindow: ALERT_FLAP_WINDOW };
}

export function logAlertPolicy(settings: RegistrySettings, config: ConfigFile): LogAlertPolicy {
  const asksForAlerts = ({ logAlerts = [], alertOnNewError }: ProjectConfig) =>
    logAlerts.length > 0 || alertOnNewError;
  return {
    every: settings.LOG_ALERT_EVERY,
    of(projectName) {
      const { logAlerts = [], alertOnNewError = false } = config.project(projectName);
      return { rules: logAlerts, onNewError: alertOnNewError };
    },
    configured() {
      const entries = config.current.projects.filter(asksForAlerts);
      return {
        names: entries.flatMap(({ name }) => name ?? []),
        byPattern: entries.some(({ match }) => match !== undefined),
      };
    },
  };
}
