export const SERVICE_NAMES = ['registry', 'logs', 'commander'] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

/** A sentence in each language of the console. */
export interface LocalText {
  en: string;
  zh: string;
}

export type Language = keyof LocalText;

export interface Finding {
  service: ServiceName;
  /** A stable name for the check, such as `clock-skew`. */
  check: string;
  severity: 'ok' | 'warning' | 'error';
  projectName?: string;
  cause: LocalText;
  /** Absent only when the severity is `ok`. */
  fix?: LocalText;
}

/** `GET /api/doctor` joins the registry's findings with `/api/logs/doctor` and `/api/commands/doctor`. */
export interface DoctorReport {
  findings: Finding[];
}

/** Findings of one check, such as 300 projects with no log list. */
export interface FindingGroup extends Pick<Finding, 'service' | 'check' | 'severity'> {
  findings: [Finding, ...Finding[]];
}

/** Groups findings by service, check and severity, in the order in which each group first occurs. */
export function groupFindings(findings: readonly Finding[]): FindingGroup[] {
  const groups = new Map<string, FindingGroup>();
  for (const finding of findings) {
    const { service, check, severity } = finding;
    const key = `${service} ${check} ${severity}`;
    const group = groups.get(key);
    if (group) group.findings.push(finding);
    else groups.set(key, { service, check, severity, findings: [finding] });
  }
  return [...groups.values()];
}

export interface SettingInForce {
  name: string;
  /** Secrets are masked; null means unset. */
  value: string | null;
  source: 'environment' | 'default';
}

/** `GET /api/settings`, `/api/logs/settings` and `/api/commands/settings`: one replica's view. */
export interface SettingsReport {
  settings: SettingInForce[];
  configFile: {
    path: string | null;
    loadedAt: string | null;
    /** Why the newest version of the file was refused, while the last good one stays in force. */
    error: string | null;
    /** Where `error` lies in the file. Empty when it is about the whole file. */
    faults: ConfigFault[];
    /** The file in force. Secrets appear as their references; token hashes are masked. */
    content: unknown;
  };
}

export interface ConfigFault {
  line: number;
  /** Such as `projects[0].offlineAfter`. Empty for the top level, and for `syntax`. */
  path: string;
  code: 'syntax' | 'unknown-field' | 'missing' | 'invalid';
}

export interface HealthCheckState {
  name: string;
  status: 'up' | 'down';
  message?: string;
}

/** Anyone can read this, so it holds counts and never a project's name. */
export interface CheckResult {
  status: 'up' | 'down';
  message?: string;
  [figure: string]: unknown;
}

/** The answer of the health routes, in the format of NestJS Terminus. */
export interface HealthReport {
  status: string;
  info?: Record<string, CheckResult>;
  error?: Record<string, CheckResult>;
  details: Record<string, CheckResult>;
}

export interface ServiceHealth {
  service: ServiceName;
  status: 'up' | 'down' | 'unreachable';
  checks: HealthCheckState[];
  message?: string;
}

/** `GET /api/services` */
export interface ServicesReport {
  services: ServiceHealth[];
}
