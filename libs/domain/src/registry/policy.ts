import type { Millis } from '../time/index.js';

export interface ProjectPolicy {
  offlineAfter: Millis;
  /** Where it is set, it decides the status in place of the project's workloads. */
  minInstances?: number;
  labels: Record<string, string>;
  /** Pods in other namespaces belong to other projects. Absent for any namespace. */
  namespaces?: readonly string[];
}

export interface RegistryPolicy {
  of(projectName: string): ProjectPolicy;
  /** Gives the same value until some project's policy may have changed. */
  version(): unknown;
  forgetAfter: Millis;
  fadeAfter: Millis;
  maxProjects: number;
  maxInstances: number;
  maxInstancesPerProject: number;
  /** Heartbeats a minute, for each instance, above which a project floods the list. */
  floodRate: number;
}
