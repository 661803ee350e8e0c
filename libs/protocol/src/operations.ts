export const SERVICE_NAMES = ['registry', 'logs', 'commander'] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

/** A sentence in each language of the console. */
export interface LocalText {
  en: string;
  zh: string;
}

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
    /** The file in force. Secrets appear as their references; token hashes are masked. */
    content: unknown;
  };
}

export interface HealthCheckState {
  name: string;
  status: 'up' | 'down';
  message?: string;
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
