import {
  SECOND,
  type AlertTiming,
  type LogAlertPolicy,
  type ProjectPolicy,
  type RegistryPolicy,
} from '@bls/domain';
import type { ConfigFile, ProjectConfig } from '@bls/service-kit';
import type { RegistrySettings } from './config.js';

/** The environment gives the defaults, and the config file each project's own. */
export function registryPolicy(settings: RegistrySettings, config: ConfigFile): RegistryPolicy {
  const policies = new WeakMap<ProjectConfig, ProjectPolicy>();
  return {
    of(projectName) {
      const written = config.project(projectName);
      let policy = policies.get(written);
      if (!policy) {
        const { offlineAfter = settings.OFFLINE_AFTER, minInstances, labels = {}, namespaces } = written;
        policies.set(written, (policy = { offlineAfter, minInstances, labels, namespaces }));
      }
      return policy;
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

export function alertTiming({
  ALERT_DELAY,
  ALERT_FLAP_WINDOW,
  OFFLINE_AFTER,
}: RegistrySettings): AlertTiming {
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
